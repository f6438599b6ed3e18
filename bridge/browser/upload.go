package browser

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sandworld/sandworld/wire"
)

const (
	// mostUploaded bounds the bytes that one session can put on the disk.
	mostUploaded = 200 << 20
	// chooserGrace is how long after a click's own work a chooser may still open.
	chooserGrace = 200 * time.Millisecond
)

var upload = Verb{
	Name: "upload", Description: "Gives files to a file field, a button that opens a chooser, or a drop zone. A file without content is one of this episode's downloads.",
	Required: []string{"target", "files"},
	check: func(a *wire.Action) error {
		for _, file := range a.Files {
			if strings.ContainsAny(file.Name, "/\\\x00") || !filepath.IsLocal(file.Name) || file.Name == "." || len(file.Name) > 255 {
				return invalid("%q is not a plain file name; send a file's bytes in content_base64, or name a download", file.Name)
			}
		}
		return nil
	},
	perform: func(h *hand, a *wire.Action) error {
		point := *at(a)
		target, err := h.inspect(&point)
		if err != nil {
			return err
		}
		paths, err := h.p.stage(a.Files)
		switch {
		case err != nil:
			return err
		case target.Disabled:
			return h.refuse("the target is disabled", target.String())
		case target.Kind == "file" && len(paths) > 1 && !target.Multiple:
			return invalid("the field takes one file")
		case target.Kind != "file" && target.TakesDrops && !slices.Contains(clickRoles, target.Role):
			return h.dropFiles(point, paths)
		}
		chooser, err := h.openChooser(point)
		switch {
		case err != nil:
			return err
		case chooser == nil && target.HearsDrops:
			return h.dropFiles(point, paths)
		case chooser == nil:
			return h.refuse("the target was clicked, but opened no file chooser and takes no dropped files", target.String())
		case len(paths) > 1 && field[string](chooser, "mode") == "selectSingle":
			return invalid("the chooser takes one file")
		}
		return send(h.cdp, "DOM.setFileInputFiles", params{"files": paths, "backendNodeId": chooser["backendNodeId"]}, nil)
	},
}

func (h *hand) openChooser(point Point) (params, error) {
	drain(h.choosers)
	if err := h.click(point); err != nil {
		return nil, err
	}
	if len(h.choosers) == 0 {
		if err := h.settle(); err != nil {
			return nil, err
		}
	}
	select {
	case chooser := <-h.choosers:
		return chooser, nil
	case <-time.After(chooserGrace):
		return nil, nil
	}
}

func (h *hand) dropFiles(point Point, paths []string) error {
	const copyOperation = 1
	h.touch()
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		if err := h.dragEvent(kind, point, params{"items": []any{}, "files": paths, "dragOperationsMask": copyOperation}); err != nil {
			return err
		}
	}
	return h.ask(request{Op: "frames"}, nil)
}

// stage writes files where the browser can read them. They stay until the page closes, as it may read them late.
func (p *Page) stage(files []wire.File) (paths []string, err error) {
	for _, file := range files {
		content := file.ContentBase64
		if content == nil {
			if content, err = p.downloaded(file.Name); err != nil {
				return nil, err
			}
		}
		p.mu.Lock()
		// Even an empty file takes a block.
		p.uploaded += len(content) + 4096
		if p.uploadDir == "" {
			p.uploadDir, err = os.MkdirTemp("", "sandworld-uploads-")
		}
		root, full := p.uploadDir, p.uploaded > mostUploaded
		p.mu.Unlock()
		if full {
			return nil, wire.Fail(wire.TooLarge, "a session may upload %d MB in all", mostUploaded>>20)
		}
		dir, dirErr := os.MkdirTemp(root, "")
		path := filepath.Join(dir, file.Name)
		if err = cmp.Or(err, dirErr); err == nil {
			err = os.WriteFile(path, content, 0o600)
		}
		if err != nil {
			return nil, wire.Fail(wire.Internal, "keeping an upload: %v", err)
		}
		paths = append(paths, path)
	}
	return paths, nil
}
