package marks

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"

	"github.com/klauspost/compress/flate"
)

const signature = "\x89PNG\r\n\x1a\n"

// The ways in which a PNG predicts a byte from its neighbours. The fifth is Paeth's.
const (
	filterNone = iota
	filterSub
	filterUp
	filterAverage
)

// pngReader gives a screenshot's rows as they are inflated, in a third of the time that image/png takes for the whole.
type pngReader struct {
	header   []byte
	bounds   image.Rectangle
	channels int
	inflater io.Reader
	above    []byte
}

var errNotScreenshot = errors.New("it is not a whole PNG of 8-bit RGB or RGBA without interlacing")

func readPNG(file []byte) (*pngReader, error) {
	var header []byte
	data := make([]byte, 0, len(file))
	const framing = 12 // a chunk's length, kind and checksum
	for rest, ok := bytes.CutPrefix(file, []byte(signature)); ok && len(rest) >= framing; {
		size := int(binary.BigEndian.Uint32(rest))
		if size > len(rest)-framing {
			return nil, errNotScreenshot
		}
		switch body := rest[8:][:size]; string(rest[4:8]) {
		case "IHDR":
			header = body
		case "IDAT":
			data = append(data, body...)
		}
		rest = rest[framing+size:]
	}
	const zlibHeader = 2
	if len(header) != 13 || len(data) < zlibHeader {
		return nil, errNotScreenshot
	}
	r := &pngReader{
		header:   header,
		bounds:   image.Rect(0, 0, int(binary.BigEndian.Uint32(header)), int(binary.BigEndian.Uint32(header[4:]))),
		channels: map[string]int{"\x08\x02\x00\x00\x00": 3, "\x08\x06\x00\x00\x00": 4}[string(header[8:])],
		inflater: flate.NewReader(bytes.NewReader(data[zlibHeader:])),
	}
	if r.channels == 0 {
		return nil, errNotScreenshot
	}
	r.above = make([]byte, r.stride()-1)
	return r, nil
}

// stride is the length of a row, with the filter byte that it starts with.
func (r *pngReader) stride() int { return 1 + r.channels*r.bounds.Dx() }

// read fills rows with the next ones, unfiltered.
func (r *pngReader) read(rows []byte) error {
	if _, err := io.ReadFull(r.inflater, rows); err != nil {
		return err
	}
	above := r.above
	for ; len(rows) > 0; rows = rows[r.stride():] {
		row := rows[1:r.stride()]
		unfilter(rows[0], row, above, r.channels)
		rows[0], above = filterNone, row
	}
	copy(r.above, above) // the caller will draw on its own
	return nil
}

func unfilter(filter byte, row, above []byte, channels int) {
	done := 0
	// Chromium gives every row this filter, so it is undone eight bytes at a time, with no carry between them.
	for ; filter == filterUp && done+8 <= len(row); done += 8 {
		const tops = 0x8080808080808080
		a, b := binary.LittleEndian.Uint64(row[done:]), binary.LittleEndian.Uint64(above[done:])
		binary.LittleEndian.PutUint64(row[done:], (a&^tops+b&^tops)^((a^b)&tops))
	}
	for i := done; filter != filterNone && i < len(row); i++ {
		var left, corner int
		if i >= channels {
			left, corner = int(row[i-channels]), int(above[i-channels])
		}
		row[i] += byte(predict(filter, left, int(above[i]), corner))
	}
}

func predict(filter byte, left, up, corner int) int {
	switch filter {
	case filterSub:
		return left
	case filterUp:
		return up
	case filterAverage:
		return (left + up) / 2
	}
	miss := func(value int) int { return max(left+up-corner-value, value+corner-left-up) }
	if miss(left) <= min(miss(up), miss(corner)) {
		return left
	} else if miss(up) <= miss(corner) {
		return up
	}
	return corner
}
