// Package marks draws numbered boxes on a screenshot.
package marks

import (
	"fmt"
	"image"
	"image/color"
	"strconv"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
)

// Mark is a control's number and its box.
type Mark struct {
	Number int
	Box    image.Rectangle
}

// Draw gives the PNG with each mark on it. The numbers keep off each other and, where there is room, off the text.
func Draw(screenshot []byte, marks []Mark, text []image.Rectangle) ([]byte, error) {
	source, err := readPNG(screenshot)
	if err != nil {
		return nil, fmt.Errorf("reading the screenshot: %w", err)
	}
	var strokes []stroke
	for _, mark := range marks {
		strokes = append(strokes, outline(mark.Box.Inset(-1), colourOf(mark.Number), text)...) // just outside, as text may reach the edge
	}
	for i, spot := range Place(source.bounds, marks, text) {
		strokes = append(strokes, stroke{area: spot, badge: badge(marks[i].Number)})
	}
	out := newPNGWriter(source.header, len(screenshot))
	buffer := make([]byte, bandHeight*source.stride())
	for top := 0; top < source.bounds.Dy(); top += bandHeight {
		area := image.Rect(0, top, source.bounds.Dx(), top+bandHeight).Intersect(source.bounds)
		b := band{area, buffer[:area.Dy()*source.stride()], source.channels}
		if err := source.read(b.rows); err != nil {
			return nil, fmt.Errorf("reading the screenshot: %w", err)
		}
		for _, s := range strokes {
			b.draw(s)
		}
		out.write(b.rows)
	}
	return out.file(), nil
}

// The picture passes through in bands of this many rows, which stay in the processor's cache.
const bandHeight = 32

// band is some whole rows of a PNG, each after its filter byte.
type band struct {
	area     image.Rectangle
	rows     []byte
	channels int
}

// stroke fills an area with a badge, or else with a colour.
type stroke struct {
	area   image.Rectangle
	colour color.RGBA
	badge  *image.RGBA
}

func (b band) draw(s stroke) {
	area := s.area.Intersect(b.area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := b.rows[(y-b.area.Min.Y)*(1+b.channels*b.area.Dx())+1:]
		for x := area.Min.X; x < area.Max.X; x++ {
			c := s.colour
			if s.badge != nil {
				c = s.badge.RGBAAt(x-s.area.Min.X, y-s.area.Min.Y)
			}
			pixel := row[x*b.channels:]
			pixel[0], pixel[1], pixel[2] = c.R, c.G, c.B // a screenshot is opaque already
		}
	}
}

// White text on each of these has a contrast of 5 or more, and neighbouring numbers differ in hue.
var palette = []color.RGBA{
	{0xc6, 0x28, 0x28, 0xff}, {0x15, 0x56, 0xc0, 0xff}, {0x7b, 0x1f, 0xa2, 0xff}, {0x00, 0x69, 0x5c, 0xff},
	{0xad, 0x4a, 0x00, 0xff}, {0xc2, 0x18, 0x5b, 0xff}, {0x37, 0x47, 0x4f, 0xff},
}

func colourOf(number int) color.RGBA { return palette[number%len(palette)] }

// outline leaves a gap where it would strike through words, as those of a menu that lies over the control.
func outline(box image.Rectangle, colour color.RGBA, text []image.Rectangle) []stroke {
	parts := []stroke{
		{area: image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y+1)}, {area: image.Rect(box.Min.X, box.Max.Y-1, box.Max.X, box.Max.Y)},
		{area: image.Rect(box.Min.X, box.Min.Y, box.Min.X+1, box.Max.Y)}, {area: image.Rect(box.Max.X-1, box.Min.Y, box.Max.X, box.Max.Y)},
	}
	for _, line := range text {
		for i, part := range parts {
			gap := ink(line).Intersect(part.area)
			if gap.Empty() {
				continue
			}
			before, after := part.area, part.area
			if part.area.Dy() == 1 {
				before.Max.X, after.Min.X = gap.Min.X, gap.Max.X
			} else {
				before.Max.Y, after.Min.Y = gap.Min.Y, gap.Max.Y
			}
			parts[i].area = before
			parts = append(parts, stroke{area: after})
		}
	}
	for i := range parts {
		parts[i].colour = colour
	}
	return parts
}

const (
	fontSize    = 13
	digitWidth  = 7
	badgeHeight = 14
)

func badgeSize(number int) image.Point {
	return image.Pt(digitWidth*len(strconv.Itoa(number))+5, badgeHeight)
}

// Each number is drawn once, and copied from then on.
var (
	badgeMu sync.Mutex
	badges  = map[int]*image.RGBA{}
	face    = sync.OnceValue(func() font.Face {
		bold, _ := opentype.Parse(gobold.TTF) // embedded, so it cannot fail
		face, _ := opentype.NewFace(bold, &opentype.FaceOptions{Size: fontSize, DPI: 72, Hinting: font.HintingFull})
		return face
	})
)

func badge(number int) *image.RGBA {
	badgeMu.Lock()
	defer badgeMu.Unlock()
	if badges[number] == nil {
		size := badgeSize(number)
		pen := gg.NewContext(size.X, size.Y)
		pen.SetColor(colourOf(number))
		pen.Clear()
		pen.SetFontFace(face())
		pen.SetColor(color.White)
		for i, digit := range strconv.Itoa(number) {
			x := float64(2 + i*digitWidth)
			if digit != '0' {
				pen.DrawString(string(digit), x, badgeHeight-2)
				continue
			}
			// The font's zero has a slash, which at this size makes it an 8.
			pen.DrawEllipse(x+3.6, badgeHeight/2, 2.4, 4.2)
			pen.SetLineWidth(1.7)
			pen.Stroke()
		}
		badges[number] = pen.Image().(*image.RGBA)
	}
	return badges[number]
}
