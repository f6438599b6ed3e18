package marks

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"sync"

	"github.com/klauspost/compress/zlib"
)

var deflaters = sync.Pool{New: func() any {
	deflater, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	return deflater
}}

// Encode writes a PNG several times as fast as image/png, which tries five
// filters on each row. Screens are mostly flat colour, so they need none.
func Encode(picture *image.RGBA) []byte {
	size := picture.Bounds().Size()
	var pixels bytes.Buffer
	deflater := deflaters.Get().(*zlib.Writer)
	defer deflaters.Put(deflater)
	deflater.Reset(&pixels)
	noFilter := []byte{0}
	for y := range size.Y {
		_, _ = deflater.Write(noFilter) // a buffer takes all
		_, _ = deflater.Write(picture.Pix[y*picture.Stride:][:4*size.X])
	}
	_ = deflater.Close()

	const bitDepth, withAlpha = 8, 6
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	file := append(make([]byte, 0, pixels.Len()+64), "\x89PNG\r\n\x1a\n"...)
	file = appendChunk(file, "IHDR", append(header, bitDepth, withAlpha, 0, 0, 0))
	file = appendChunk(file, "IDAT", pixels.Bytes())
	return appendChunk(file, "IEND", nil)
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
