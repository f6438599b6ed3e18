package finderquest

import (
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

func TestTuneIsAWAVFile(t *testing.T) {
	const header = "RIFF\x04\x2f\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00data\xe0\x2e\x00\x00"
	f := File{Name: "a.wav", Content: recordTune(twins.NewRand(1, "tune"), 15)}
	if string(f.Content[:44]) != header || len(f.Content) != 12044 || f.preview().gist() != "1.5 seconds long" {
		t.Errorf("the file has %d bytes, is %s and begins %q", len(f.Content), f.preview().gist(), f.Content[:44])
	}
}

func TestPicturesAreSVGFiles(t *testing.T) {
	for _, of := range subjects {
		var svg struct {
			XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
			Desc    string   `xml:"desc"`
		}
		err := xml.Unmarshal(drawPicture(twins.NewRand(1, of.name), of, paints[0]), &svg)
		if err != nil || !strings.HasPrefix(svg.Desc, "A red "+of.name+" under the ") {
			t.Errorf("the %s is described as %q, with the error %v", of.name, svg.Desc, err)
		}
	}
}

// TestRulesCanBeRead applies the instruction to the previews, as an agent would, and must land where the verifier wants.
func TestRulesCanBeRead(t *testing.T) {
	rules := regexp.MustCompile(`pictures of a (\w+); notes signed by (\w+); sounds longer than (\d) seconds`)
	for seed := range int64(100) {
		e := start(t, "fq-05", seed, known)
		rule := rules.FindStringSubmatch(e.Instruction)
		limit, _ := strconv.ParseFloat(rule[3], 64)
		e.Perform(steps(get("w.svg"), get("w.txt"), get("w.wav")))
		for _, f := range e.State().(*State).Files {
			p, to := f.preview(), kindOf(f.Name).home
			if strings.Contains(p.Description, " "+rule[1]+" ") || strings.HasSuffix(p.Text, "\n"+rule[2]+"\n") || p.Seconds > limit {
				to = archive
			}
			e.Perform(steps(put(f.Name, to), giveBack(f.Name)))
		}
		if v := e.Grade(twins.Submission{}); !v.Passed {
			t.Errorf("seed %d fails %v", seed, v.FailedChecks)
		}
	}
}

func TestOnlyDuplicatesReadAlike(t *testing.T) {
	for seed := range int64(100) {
		s := start(t, "fq-04", seed, "").State().(*State)
		gists := map[string]bool{}
		for _, f := range s.Files {
			gists[f.preview().gist()] = true
		}
		for _, w := range s.Wanted {
			gists[File{Name: w.Name, Content: w.Content}.preview().gist()] = true
		}
		if len(gists) != 10 || len(distinct(s.Files)) != 7 {
			t.Errorf("seed %d has %d different previews, and %d different files on the desktop", seed, len(gists), len(distinct(s.Files)))
		}
	}
}
