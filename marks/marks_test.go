package marks

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"
)

var screen = image.Rect(0, 0, 400, 300)

func TestNumbersHideNeitherEachOtherNorText(t *testing.T) {
	for name, cell := range map[string]struct{ size, gap image.Point }{
		"buttons": {image.Pt(90, 32), image.Pt(8, 8)}, "table links": {image.Pt(60, 17), image.Pt(40, 12)}, "icons": {image.Pt(24, 24), image.Pt(4, 18)},
	} {
		var marks []Mark
		var text []image.Rectangle
		for y := 20; y+cell.size.Y < 280; y += cell.size.Y + cell.gap.Y {
			for x := 30; x+cell.size.X < 380; x += cell.size.X + cell.gap.X {
				box := image.Rectangle{image.Pt(x, y), image.Pt(x, y).Add(cell.size)}
				marks, text = append(marks, Mark{100 + len(marks), box}), append(text, middle(box))
			}
		}
		spots := Place(screen, marks, text)
		for i, spot := range spots {
			if !spot.In(screen) || !spot.Inset(-1).Overlaps(marks[i].Box) {
				t.Errorf("%s: number %d is at %v, away from its box %v", name, i, spot, marks[i].Box)
			}
			for j := range spots {
				if j != i && spot.Overlaps(spots[j]) || spot.Overlaps(ink(text[j])) {
					t.Fatalf("%s: number %d at %v hides number or label %d", name, i, spot, j)
				}
			}
		}
	}
}

func TestDrawChangesOnlyTheMarks(t *testing.T) {
	picture := image.NewRGBA(screen)
	for i := range picture.Pix {
		picture.Pix[i] = byte(i*7) | byte(i%4/3*255)
	}
	var source bytes.Buffer
	if err := png.Encode(&source, picture); err != nil {
		t.Fatal(err)
	}
	mark := Mark{42, image.Rect(100, 100, 200, 180)}
	file, err := Draw(source.Bytes(), []Mark{mark}, nil)
	if err != nil {
		t.Fatal(err)
	}
	marked, err := png.Decode(bytes.NewReader(file))
	if err != nil || marked.Bounds() != screen {
		t.Fatalf("the result is not a PNG of the same size: %v", err)
	}
	spot, bright := Place(screen, []Mark{mark}, nil)[0], 0
	for y := range screen.Dy() {
		for x := range screen.Dx() {
			at, got := image.Pt(x, y), color.RGBAModel.Convert(marked.At(x, y)).(color.RGBA)
			switch {
			case at.In(spot):
				bright += int(got.G) / 200
			case at.In(mark.Box.Inset(-1)) && !at.In(mark.Box):
				if got != colourOf(42) {
					t.Fatalf("the outline at %v is %v", at, got)
				}
			case got != picture.RGBAAt(x, y):
				t.Fatalf("the pixel at %v changed", at)
			}
		}
	}
	if bright < 20 {
		t.Errorf("the number has only %d bright pixels", bright)
	}
}

func TestAnOutlineStrikesThroughNoWords(t *testing.T) {
	canvas := image.NewRGBA(image.Rect(0, 0, 100, 100))
	outline(canvas, image.Rect(10, 10, 90, 50), palette[0], []image.Rectangle{image.Rect(30, 40, 60, 58)})
	if canvas.RGBAAt(20, 49) != palette[0] || canvas.RGBAAt(45, 49) == palette[0] {
		t.Error("want the bottom edge drawn beside the words, and not through them")
	}
}
