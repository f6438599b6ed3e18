package smoke

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"

	"github.com/sandworld/sandworld/wire"
)

var folderFor = map[string]string{".svg": "Pictures", ".txt": "Notes", ".wav": "Audio"}

// drag sorts the files that are in view, page after page. Finder Quest moves a
// file, and says so, only after its page has had a trusted drop and a trusted dragend.
func (r *Run) drag(ctx context.Context) error {
	return r.onFreshPages(ctx, "finderquest", "fq-01", cmp.Or(r.Count, 500), func(session Session, seen *wire.Observation, most int) error {
		var moved []string
		for range most {
			i := slices.IndexFunc(seen.Elements, func(e wire.Element) bool { return e.Role == "option" && !slices.Contains(moved, e.Name) })
			if i < 0 {
				return nil
			}
			file := seen.Elements[i]
			folder := folderFor[path.Ext(file.Name)]
			j := slices.IndexFunc(seen.Elements, func(e wire.Element) bool { return e.Name == folder })
			if j < 0 {
				return fmt.Errorf("the folder for %s is not on screen", file.Name)
			}
			action := wire.Action{Action: "drag", Element: file.ID, To: &wire.Target{Element: seen.Elements[j].ID},
				Verify: &wire.Verify{Text: fmt.Sprintf("Moved %s to %s", file.Name, folder)}}
			if err := r.timed(ctx, "drag", session, action, func(result *wire.ActResult, _ *Sample) error {
				seen, moved = result.Observation, append(moved, file.Name)
				return nil
			}); err != nil {
				return err
			}
		}
		return nil
	})
}
