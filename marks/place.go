package marks

import (
	"image"
	"math"
	"slices"
)

// What a pixel of a number costs, by what it would hide.
const (
	overNumber  = 10_000
	overText    = 100
	overIcon    = 30
	overControl = 4
)

// A control smaller than this each way is all icon, with no free corner.
const iconSize = 44

// Place chooses where each mark's number goes: in a free corner of its box, or else right beside it.
func Place(screen image.Rectangle, marks []Mark, text []image.Rectangle) []image.Rectangle {
	placed := make([]image.Rectangle, 0, len(marks))
	icons := make([]image.Rectangle, len(marks))
	for i, mark := range marks {
		icons[i] = iconOf(mark.Box, text)
	}
	for _, mark := range marks {
		size := badgeSize(mark.Number)
		around := mark.Box.Inset(-3 * size.X)
		var near []obstacle
		note := func(box image.Rectangle, weight int) {
			if box.Overlaps(around) {
				near = append(near, obstacle{box, weight})
			}
		}
		for _, box := range placed {
			note(box.Inset(-1), overNumber) // two numbers that touch read as one
		}
		for _, box := range text {
			note(ink(box), overText)
		}
		for i, other := range marks {
			note(icons[i], overIcon)
			if other.Number != mark.Number && !mark.Box.In(other.Box) {
				note(other.Box, overControl)
			}
		}

		var best image.Rectangle
		least := math.MaxInt
		for rank, corner := range corners(mark.Box, size) {
			if rank == touching && least < overNumber {
				break
			}
			spot := keepInside(image.Rectangle{corner, corner.Add(size)}, screen)
			cost := rank
			for _, o := range near {
				overlap := spot.Intersect(o.box).Size()
				cost += overlap.X * overlap.Y * o.weight
			}
			if cost < least {
				best, least = spot, cost
			}
		}
		placed = append(placed, best)
	}
	return placed
}

type obstacle struct {
	box    image.Rectangle
	weight int
}

// ink is a line of text without the leading above and below its letters.
func ink(line image.Rectangle) image.Rectangle {
	lead := min(line.Dy()/6, 4)
	return image.Rect(line.Min.X, line.Min.Y+lead, line.Max.X, line.Max.Y-lead)
}

// iconOf guesses where a control has its icon or its placeholder, which are not among the text.
func iconOf(box image.Rectangle, text []image.Rectangle) image.Rectangle {
	i := slices.IndexFunc(text, func(line image.Rectangle) bool { return ink(line).In(box.Inset(-1)) })
	if i < 0 {
		return middle(box)
	}
	line := ink(text[i])
	return image.Rect(line.Min.X-iconSize*2/3, line.Min.Y, line.Max.X+iconSize/2, line.Max.Y).Intersect(box) // just before or after its label
}

func middle(box image.Rectangle) image.Rectangle {
	if box.Dx() < iconSize && box.Dy() < iconSize {
		return box.Inset(min(box.Dx(), box.Dy()) / 6)
	}
	y := (box.Min.Y + box.Max.Y) / 2
	return image.Rect(box.Min.X+4, y-7, box.Max.X-4, y+7).Intersect(box)
}

// touching is how many of the corners touch the box. The rest are for a crowd, where numbers would hide each other.
const touching = 16

// corners lists where a number could start, best first.
func corners(box image.Rectangle, size image.Point) []image.Point {
	left, right, centre := box.Min.X, box.Max.X-size.X, (box.Min.X+box.Max.X-size.X)/2
	top, bottom, level := box.Min.Y, box.Max.Y-size.Y, (box.Min.Y+box.Max.Y-size.Y)/2
	above, below, before, after := top-size.Y, box.Max.Y, left-size.X, box.Max.X
	spots := []image.Point{
		{left, top}, {right, top}, {left, bottom}, {right, bottom},
		{left, top - size.Y/2}, {right, top - size.Y/2},
		{before, top}, {left, above}, {after, top}, {right, above}, {left, below}, {right, below},
		{before, level}, {after, level}, {centre, above}, {centre, below},
	}
	for dy := -2; dy <= 2; dy++ {
		for dx := -2; dx <= 2; dx++ {
			spots = append(spots, image.Pt(centre+dx*(size.X+1), level+dy*(size.Y+1)))
		}
	}
	return spots
}

func keepInside(box, screen image.Rectangle) image.Rectangle {
	return box.Add(image.Pt(
		max(screen.Min.X-box.Min.X, min(0, screen.Max.X-box.Max.X)),
		max(screen.Min.Y-box.Min.Y, min(0, screen.Max.Y-box.Max.Y))))
}
