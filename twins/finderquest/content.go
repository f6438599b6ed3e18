package finderquest

import (
	"encoding/binary"
	"fmt"
	"regexp"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// A subject is drawn on a 240 by 160 canvas whose ground is at 124. Its main part takes the colour.
type subject struct{ name, shapes string }

type paint struct{ name, value string }

var (
	subjects = []subject{
		{"sailboat", `<path d="M0 124h240v36H0z" fill="#3f8fc4"/><path d="M122 30l48 80h-48zM116 52v58H78z"/><path d="M70 116h104l-18 18H86z" fill="#6b4630"/>`},
		{"house", `<path d="M82 76h76v54H82z"/><path d="M70 78l50-40 50 40z" fill="#6b4630"/><path d="M94 96h18v34H94zM126 94h20v18h-20z" fill="#fff6dc"/>`},
		{"balloon", `<path d="M104 78l10 26M136 78l-10 26" stroke="#6b4630" stroke-width="2"/><circle cx="120" cy="52" r="34"/><path d="M110 102h20l-3 14h-14z" fill="#6b4630"/>`},
		{"tent", `<path d="M120 48l62 84H58z"/><path d="M120 82l20 50h-40z" fill="#3b2c28"/>`},
		{"car", `<path d="M56 124V96l28-4 14-24h48l18 24 22 6v26z"/><path d="M103 75h39l12 17H93z" fill="#fff6dc"/><g fill="#3b2c28"><circle cx="88" cy="124" r="13"/><circle cx="156" cy="124" r="13"/></g>`},
		{"kite", `<path d="M120 92q-30 14-16 28t-30 24" fill="none" stroke="#6b4630" stroke-width="2"/><path d="M132 14l26 38-38 40-18-48z"/>`},
	}
	paints = []paint{{"red", "#d9483b"}, {"yellow", "#f2c230"}, {"purple", "#9560cf"}, {"blue", "#2f66d8"}, {"pink", "#f080b0"}}
	skies  = []subject{
		{"under the sun", `<path d="M0 0h240v160H0z" fill="#c9e8f7"/><circle cx="204" cy="32" r="16" fill="#ffb52e"/>`},
		{"under the moon", `<path d="M0 0h240v160H0z" fill="#27325c"/><path d="M204 16a16 16 0 1 0 15 22 15 15 0 0 1-15-22z" fill="#fff6dc"/>`},
	}
	description = regexp.MustCompile(`<desc>(.*)</desc>`)
)

// drawPicture makes an SVG file that carries its own text equivalent.
func drawPicture(r *twins.Rand, of subject, in paint) twins.Bytes {
	sky := twins.Pick(r, skies)
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 160"><desc>A %s %s %s</desc>%s`+
		`<path d="M0 124h240v36H0z" fill="#6fae6a"/><g fill="%s">%s</g></svg>`+"\n", in.name, of.name, sky.name, sky.shapes, in.value, of.shapes)
}

var (
	people  = []string{"Anouk", "Bashir", "Corin", "Delia", "Emeka", "Freya", "Hiro", "Ines"}
	errands = []string{
		"Please return the ladder to %s before the weekend.",
		"%s has the spare key to the shed.",
		"Ask %s to water the tomatoes on Friday.",
		"The picnic has moved to noon. Tell %s.",
		"%s is bringing the folding chairs.",
		"We still owe %s two concert tickets.",
		"Lend %s the blue bicycle pump.",
	}
)

func writeNote(errand, about, signer string) twins.Bytes {
	return fmt.Appendf(nil, errand+"\n\nThanks,\n%s\n", about, signer)
}

// Sounds are 8-bit mono, so a sample is one byte, and silence is the middle value.
const (
	sampleRate = 8000
	silence    = 128
)

type wavHeader struct {
	Riff                       [4]byte
	RiffSize                   uint32
	WaveFmt                    [8]byte
	FmtSize                    uint32
	Format, Channels           uint16
	SampleRate, BytesPerSecond uint32
	BlockSize, Bits            uint16
	Data                       [4]byte
	DataSize                   uint32
}

var pitches = []int{262, 294, 330, 392, 440, 523}

// recordTune makes a WAV file of four fading notes that lasts this many tenths of a second.
func recordTune(r *twins.Rand, tenths int) twins.Bytes {
	const beats = 4
	size := tenths * sampleRate / 10
	wav, _ := binary.Append(nil, binary.LittleEndian, wavHeader{ // it has a fixed size, so this cannot fail
		[4]byte([]byte("RIFF")), uint32(36 + size), [8]byte([]byte("WAVEfmt ")), 16, 1, 1,
		sampleRate, sampleRate, 1, 8, [4]byte([]byte("data")), uint32(size),
	})
	wav = slices.Grow(wav, size)
	for range beats {
		pitch, volume, length := twins.Pick(r, pitches), r.Between(60, 120), size/beats
		for i := range length {
			phase := 4 * (i * pitch % sampleRate)
			triangle := min(phase, 4*sampleRate-phase) - sampleRate
			wav = append(wav, byte(silence+triangle*volume/sampleRate*(length-i)/length))
		}
	}
	return wav
}

// preview is what a file holds, read from its bytes.
type preview struct {
	entry
	Text        string  `json:"text,omitempty"`
	Description string  `json:"description,omitempty"`
	SVG         string  `json:"svg,omitempty"`
	Seconds     float64 `json:"seconds,omitempty"`
	Waveform    []int   `json:"waveform,omitempty"`
}

func (f File) preview() preview {
	const bars = 40
	p := preview{entry: f.entry()}
	switch kindOf(f.Name) {
	case note:
		p.Text = string(f.Content)
	case picture:
		p.SVG, p.Description = string(f.Content), string(description.FindSubmatch(f.Content)[1])
	case tune:
		samples := f.Content[binary.Size(wavHeader{}):]
		p.Seconds = float64(len(samples)) / sampleRate
		for part := range slices.Chunk(samples, len(samples)/bars) {
			p.Waveform = append(p.Waveform, int(slices.Max(part))-silence)
		}
	}
	return p
}

// gist is the content in words.
func (p preview) gist() string {
	if p.Seconds > 0 {
		return fmt.Sprintf("%.1f seconds long", p.Seconds)
	}
	return p.Text + p.Description
}
