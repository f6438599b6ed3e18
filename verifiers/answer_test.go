package verifiers

import (
	"strings"
	"testing"
)

func TestAnswers(t *testing.T) {
	for name, c := range map[string]struct {
		answer       *Answer
		right, wrong string
	}{
		"amount": {Amount(120050), `1200.50|$1,200.50|1200.5|USD 1200.50|1,200.50 dollars|"$1200.50".|**1 200.50**|1200.500|US$1,200.5`,
			`|1200|120050|1200.51|1.200,50|12,00.50|-1200.50|1200.50 or 1300|The total is 1200.50|€1200.50|2401/2|1.2005e3`},
		"negative": {Amount(-450), `-4.50|-$4.50|$-4.5|($4.50)|−4.50`, `4.50|(-4.50)`},
		"zero":     {Amount(0), `0|$0.00`, `|$|-|none`},
		"count":    {Count(12), `12|12.|12.0|Twelve| 12 `, `1|120|1 2|12 or 13|eleven|0x0c`},
		"date": {Day("2031-03-09"), `2031-03-09|2031/3/9|March 9, 2031|9 Mar 2031|Sunday, the 9th of March 2031|Mar. 9th, 2031`,
			`03/09/2031|09/03/2031|2031-09-03|March 9|2031-03-09 2031-03-10`},
		"clear date": {Day("2031-09-25"), `09/25/2031|25.9.2031|Sept 25 2031`, `09/26/2031`},
		"yes":        {YesNo(true), `yes|Yes.|TRUE`, `no|yes and no|not yes|`},
		"text":       {Text("the name", "Café Noir & Sons"), `cafe noir and sons|CAFÉ NOIR & SONS.|"Café  Noir & Sons"`, `Café Noir|Café Noir & Sons Ltd|Café Noir & Sons, Oak Hall|`},
		"size":       {Text("the size", "1.5 L"), `1.5L|1.5 l`, `15 L`},
		"set":        {Set("the numbers", "INV-1", "INV-22"), `INV-1, INV-22|inv-22;inv-1|INV-1 and INV-22|INV 22,` + "\n" + `INV 1`, `INV-1|INV-1, INV-22, INV-3|INV-1, INV-1, INV-22|INV-12, INV-2`},
	} {
		for want, replies := range map[bool]string{true: c.right, false: c.wrong + "|" + c.answer.Wrong} {
			for reply := range strings.SplitSeq(replies, "|") {
				if got := c.answer.Check(reply); got.Passed != want {
					t.Errorf("%s: %q gave %+v", name, reply, got)
				}
			}
		}
	}
}

// No reply makes a checker panic, and none is right for two different values.
func FuzzAnswers(f *testing.F) {
	for _, seed := range []string{"$1,200.50", "(3)", "3 March 2031", "a, b and c", "-", "twelve"} {
		f.Add(seed)
	}
	pairs := [][2]*Answer{
		{Amount(120050), Amount(1200500)}, {Count(3), Count(-3)}, {Day("2031-03-04"), Day("2031-04-03")},
		{YesNo(true), YesNo(false)}, {Text("", "ab"), Text("", "abc")}, {Set("", "a", "b"), Set("", "a", "b", "c")},
	}
	f.Fuzz(func(t *testing.T, reply string) {
		for _, pair := range pairs {
			if pair[0].Check(reply).Passed && pair[1].Check(reply).Passed {
				t.Errorf("%q passes for %s and for %s", reply, pair[0].Right, pair[1].Right)
			}
		}
	})
}
