package twins

import (
	"regexp"
	"strings"
)

// Fact is something that the user knows and tells only when asked.
type Fact struct {
	Topic Topic
	// About holds words that single this fact out: the product, the customer,
	// what the amount is for. They settle a question that fits two facts, and
	// they are enough for a question that names no topic.
	About []string
	// Reply is the user's whole answer.
	Reply string
}

// Topic is a kind of fact, known by the words with which people ask for it.
type Topic struct {
	Name string
	// A sure cue asks for this kind of fact; a likely one may.
	sure, likely *regexp.Regexp
}

// NewTopic makes a topic from two lists of cues, each a regular expression of whole words.
func NewTopic(name, sure, likely string) Topic {
	words := func(cues string) *regexp.Regexp { return regexp.MustCompile(`\b(` + cues + `)(s|es|d|ed|ing)?\b`) }
	return Topic{name, words(sure), words(likely)}
}

// The kinds of fact that tasks hide.
var (
	Quantity = NewTopic("quantity", `how many|quantity|quantities|qty|number of|count`, `how much|amount|number|unit|enough|just one|or more`)
	Amount   = NewTopic("amount", `how much|amount|sum|total|price|cost|dollar|budget|figure`, `value|money|rate|charge|pay|paid|spend|limit|how (big|large)|size`)
	When     = NewTopic("time", `when|date|day|time|slot|window|deadline|schedule`, `morning|afternoon|evening|today|tomorrow|hour|how soon|arrive|due|available|be home`)
	Place    = NewTopic("place", `where|address|location|destination|street|zip|postcode|whereabouts`, `place|deliver to|send it|live|home or|drop off|folder`)
	Payment  = NewTopic("payment", `card|payment (method|option|type)|(method|form|means) of payment|pay (with|by|for|from)|paid (with|by|from)|wallet|how (do|did|should|shall|would|will|was|were|is|are|am|can|to) .*(pay|paid)`, `pay|paid|payment|method|account|charge|bill|cash|check|transfer`)
	Choice   = NewTopic("choice", `which ones?|kind|type|sort|brand|flavou?r|variety|version|category`, `which|what|prefer|mean|meant|option|product|item|choose|pick|specific|in mind|or|name`)
	Code     = NewTopic("code", `code|promo|promotion|coupon|voucher|reference|ref|identifier|po`, `number|discount|id|offer`)
	Person   = NewTopic("person", `who|whom|whose|(which|what) (customer|client|vendor|supplier|person|company)|name`, `customer|client|vendor|supplier|person|company|recipient|someone`)
	Contact  = NewTopic("contact", `e ?mail|phone|telephone|mobile|cell|contact`, `address|number|reach|call`)
	Reason   = NewTopic("reason", `why|reason|what (happened|went wrong|was wrong|is wrong)|cause|explanation`, `wrong|problem|issue|explain|because|matter|justification|memo|note`)
	Terms    = NewTopic("terms", `term|net ?\d+|how long|days to pay|on receipt`, `due|deadline|days|period|when`)
)

// noFactReply is the same whether or not facts are left, so it gives nothing away.
const noFactReply = "I can't add anything on that. If you need a particular detail from me, ask for that one thing."

type question struct {
	Message string `json:"message"`
}

// Ask puts a question to the simulated user, who gives at most one fact for it.
func (e *Episode) Ask(message string) (string, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.verdict != nil {
		return "", errOver
	}
	reply := noFactReply
	if i := bestFact(e.plan.Facts, e.told, message); i >= 0 {
		reply, e.told[i] = e.plan.Facts[i].Reply, true
	}
	e.record(Entry{Name: AskUser, Args: mustJSON(question{message}), Reply: reply})
	return reply, nil
}

var notWords = regexp.MustCompile(`[^\p{L}\p{N}]+`)

func spaced(text string) string {
	return strings.TrimSpace(notWords.ReplaceAllString(strings.ToLower(text), " "))
}

// bestFact gives the place of the fact that a message asks for, or -1. Among
// facts that fit alike, one not yet told comes first, so that repeating a
// question of two parts gets the other part.
func bestFact(facts []Fact, told map[int]bool, message string) int {
	text := spaced(message)
	best, bestScore := -1, 0
	for i, fact := range facts {
		score := 0
		if fact.Topic.sure.MatchString(text) {
			score = 8
		} else if fact.Topic.likely.MatchString(text) {
			score = 2
		}
		for _, word := range fact.About {
			if strings.Contains(" "+text, " "+spaced(word)) {
				score += 3
				break
			}
		}
		if score > 0 && !told[i] {
			score++
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}
