package marks

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/zlib"
)

var deflaters = sync.Pool{New: func() any {
	deflater, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	return deflater
}}

// pngWriter is several times as fast as image/png, which tries five filters on
// each row. Screens are mostly flat colour, so they need none.
type pngWriter struct {
	header   []byte
	data     *bytes.Buffer
	deflater *zlib.Writer
}

func newPNGWriter(header []byte, likelySize int) pngWriter {
	w := pngWriter{header, bytes.NewBuffer(make([]byte, 0, likelySize)), deflaters.Get().(*zlib.Writer)}
	w.deflater.Reset(w.data)
	return w
}

func (w pngWriter) write(rows []byte) { _, _ = w.deflater.Write(rows) } // a buffer takes all

// file ends the writing.
func (w pngWriter) file() []byte {
	_ = w.deflater.Close()
	deflaters.Put(w.deflater)
	file := append(make([]byte, 0, w.data.Len()+64), signature...)
	return appendChunk(appendChunk(appendChunk(file, "IHDR", w.header), "IDAT", w.data.Bytes()), "IEND", nil)
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
