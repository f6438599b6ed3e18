package finderquest

import (
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

var recipes = []twins.Recipe{
	getBoard.By(func(*twins.Pilot, *State, twins.None) {}),
	getLayout.By(func(p *twins.Pilot, _ *State, _ twins.None) {
		p.Click("button", "Starting layout")
		p.Click("button", "Close")
	}),
	listFiles.By(func(p *twins.Pilot, s *State, in listArgs) {
		for _, folder := range folders {
			if in.Folder == "" || in.Folder == folder {
				for _, f := range s.list(folder) {
					uncover(p, s, f.Name)
				}
			}
		}
	}),
	readFile.By(func(p *twins.Pilot, s *State, in nameArgs) { openPreview(p, s, in.Name) }),
	moveFile.By(func(p *twins.Pilot, s *State, in Place) {
		p.Drag(uncover(p, s, in.Name), p.Find("button", string(in.Folder)))
	}),
	moveFiles.As(func(_ *State, in batchArgs) []twins.Step { return twins.Map(in.Moves, moveFile.Call) }),
	deleteFile.By(func(p *twins.Pilot, s *State, in nameArgs) {
		openPreview(p, s, in.Name)
		p.Click("button", "Delete "+in.Name)
		p.Click("button", "Delete for good")
	}),
	downloadFile.By(func(p *twins.Pilot, _ *State, in nameArgs) { p.Click("button", "Download "+in.Name) }),
	returnFile.By(func(p *twins.Pilot, s *State, in nameArgs) { p.Drag(uncover(p, s, in.Name), p.Find("", dropZone)) }),
	// With no content given, the bridge uploads the browser's download, which proves that it arrived whole.
	uploadFile.By(func(p *twins.Pilot, _ *State, in twins.File) {
		p.Do(wire.Action{Action: "upload", Element: p.Find("", "Upload a file").ID, Files: []wire.File{{Name: in.Name}}})
	}),
}

// uncover gives a file's tile, and first opens or raises its folder if the tile is out of sight.
func uncover(p *twins.Pilot, s *State, name string) wire.Element {
	f, err := s.existing(name)
	if err != nil {
		p.Fail("%w", err)
	}
	if p.Sees("option", name) == nil {
		p.Click("button", string(f.Folder))
	}
	return p.Find("option", name)
}

func openPreview(p *twins.Pilot, s *State, name string) {
	p.Do(wire.Action{Action: "click", Element: uncover(p, s, name).ID})
}
