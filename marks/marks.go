// Package marks draws numbered boxes on a screenshot.
package marks

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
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
	decoded, err := png.Decode(bytes.NewReader(screenshot))
	if err != nil {
		return nil, fmt.Errorf("reading the screenshot: %w", err)
	}
	canvas := opaque(decoded)
	for _, mark := range marks {
		outline(canvas, mark.Box.Inset(-1), colourOf(mark.Number), text) // just outside, as text may reach the edge
	}
	for i, spot := range Place(canvas.Bounds(), marks, text) {
		draw.Draw(canvas, spot, badge(marks[i].Number), image.Point{}, draw.Src)
	}
	return Encode(canvas), nil
}

// opaque gives a screenshot as RGBA. It has no transparency, so its NRGBA bytes are the same.
func opaque(picture image.Image) *image.RGBA {
	switch picture := picture.(type) {
	case *image.RGBA:
		return picture
	case *image.NRGBA:
		return (*image.RGBA)(picture)
	}
	return gg.NewContextForImage(picture).Image().(*image.RGBA)
}

// White text on each of these has a contrast of 5 or more, and neighbouring numbers differ in hue.
var palette = []color.RGBA{
	{0xc6, 0x28, 0x28, 0xff}, {0x15, 0x56, 0xc0, 0xff}, {0x7b, 0x1f, 0xa2, 0xff}, {0x00, 0x69, 0x5c, 0xff},
	{0xad, 0x4a, 0x00, 0xff}, {0xc2, 0x18, 0x5b, 0xff}, {0x37, 0x47, 0x4f, 0xff},
}

func colourOf(number int) color.RGBA { return palette[number%len(palette)] }

// outline leaves a gap where it would strike through words, as those of a menu that lies over the control.
func outline(canvas *image.RGBA, box image.Rectangle, colour color.RGBA, text []image.Rectangle) {
	for _, side := range []image.Rectangle{
		image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y+1), image.Rect(box.Min.X, box.Max.Y-1, box.Max.X, box.Max.Y),
		image.Rect(box.Min.X, box.Min.Y, box.Min.X+1, box.Max.Y), image.Rect(box.Max.X-1, box.Min.Y, box.Max.X, box.Max.Y),
	} {
		var crossed []image.Rectangle
		for _, line := range text {
			if ink(line).Overlaps(side) {
				crossed = append(crossed, ink(line))
			}
		}
		side = side.Intersect(canvas.Rect)
		for y := side.Min.Y; y < side.Max.Y; y++ {
			for x := side.Min.X; x < side.Max.X; x++ {
				if !slices.ContainsFunc(crossed, image.Pt(x, y).In) {
					canvas.SetRGBA(x, y, colour)
				}
			}
		}
	}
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
	badges  = map[int]image.Image{}
	face    = sync.OnceValue(func() font.Face {
		bold, _ := opentype.Parse(gobold.TTF) // embedded, so it cannot fail
		face, _ := opentype.NewFace(bold, &opentype.FaceOptions{Size: fontSize, DPI: 72, Hinting: font.HintingFull})
		return face
	})
)

func badge(number int) image.Image {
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
		badges[number] = pen.Image()
	}
	return badges[number]
}
