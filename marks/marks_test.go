package marks

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"reflect"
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
	mark := Mark{42, image.Rect(100, 100, 200, 180)}
	marked := drawn(t, encode(t, picture), []Mark{mark})
	if marked.Bounds() != screen {
		t.Fatalf("the result is %v", marked.Bounds())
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

func encode(t testing.TB, picture image.Image) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func drawn(t *testing.T, file []byte, marks []Mark, text ...image.Rectangle) image.Image {
	file, err := Draw(file, marks, text)
	if err != nil {
		t.Fatal(err)
	}
	marked, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return marked
}

func TestAnOutlineStrikesThroughNoWords(t *testing.T) {
	marked := drawn(t, encode(t, image.NewRGBA(screen)), []Mark{{7, image.Rect(11, 11, 89, 49)}}, image.Rect(30, 40, 60, 58), image.Rect(80, 20, 120, 38))
	for at, want := range map[image.Point]bool{{20, 49}: true, {45, 49}: false, {70, 49}: true, {89, 15}: true, {89, 30}: false, {89, 45}: true} {
		if got := marked.At(at.X, at.Y).(color.NRGBA).R == colourOf(7).R; got != want {
			t.Errorf("the outline is drawn at %v: %t", at, got)
		}
	}
}

func fileOf(header, rows []byte) []byte {
	w := newPNGWriter(header, 0)
	w.write(rows)
	return w.file()
}

// image/png is the judge: any rows under any filters must come out as it reads them.
func TestEveryFilterIsRead(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 60 {
		width, height, channels := 1+random.IntN(40), 1+random.IntN(4*bandHeight), 3+round%2
		rows := make([]byte, height*(1+width*channels))
		for i := range rows {
			if rows[i] = byte(random.Uint32()); i%(1+width*channels) == 0 {
				rows[i] %= 5
			}
		}
		header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
		file := fileOf(append(header, 8, byte(2+round%2*4), 0, 0, 0), rows)
		want, err := png.Decode(bytes.NewReader(file))
		if err != nil || !reflect.DeepEqual(drawn(t, file, nil), want) {
			t.Fatalf("round %d: the picture changed (%v)", round, err)
		}
	}
}

func TestWhatIsNoScreenshotIsRefused(t *testing.T) {
	whole := encode(t, image.NewRGBA(screen))
	short := fileOf(whole[16:29], make([]byte, 200_000))
	for name, file := range map[string][]byte{"empty": nil, "cut off": whole[:len(whole)/2], "too few rows": short, "grey": encode(t, image.NewGray(screen))} {
		if _, err := Draw(file, nil, nil); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
