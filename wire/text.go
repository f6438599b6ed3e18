package wire

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text gives bytes as UTF-8. Windows tools save JSON with a byte-order mark, and some as UTF-16.
func Text(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // what cannot be decoded fails as JSON
	return text
}
