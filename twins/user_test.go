package twins

import (
	"strings"
	"testing"
)

// Ten ordinary wordings for each kind of fact, none of which names what it is about.
var wordings = map[*Topic]string{
	&Quantity: `How many do you want?|What quantity?|How much of it should I get?|Number of packs?|Is one enough?|Qty?|How many cartons would you like me to order|What amount do you need?|Do you want just one or more?|Could you tell me the count?`,
	&Amount:   `How much was it?|What's the amount?|What did it cost?|What is the total?|Which sum should I enter?|What price did you agree?|How many dollars?|What did they pay?|What's your budget?|What figure should I use?`,
	&When:     `When should it come?|Which day suits you?|What date?|What time works?|Which slot do you prefer?|Morning or evening?|Is tomorrow OK?|Do you have a delivery window in mind?|How soon do you need it?|What's the deadline?`,
	&Place:    `Where should it go?|Which address?|What's the location?|Home or work?|What street?|Which place should I use?|What is the destination?|Where do you live?|Whereabouts?|Can you confirm the delivery address?`,
	&Payment:  `How would you like to pay?|Which card?|What payment method?|How was it paid?|What should I pay with?|Cash or check?|Which account should I charge?|What form of payment?|Should I use the wallet?|Was it a bank transfer?`,
	&Choice:   `Which one do you mean?|What kind?|Which brand?|What type do you like?|Any flavour in mind?|Do you prefer the large or the small?|What exactly should I get?|Which product?|Can you be more specific?|Which of the two options?`,
	&Code:     `What's the code?|Which promo?|Do you have a coupon?|What is the reference?|Can you give me the voucher?|What's the PO number?|Which discount should I apply?|Ref?|What is its ID?|Tell me the promotion, please`,
	&Person:   `Who is it for?|Which customer?|What's their name?|Whose is it?|To whom?|Which vendor do you mean?|What company?|Name of the client?|Who's the recipient?|Which person?`,
	&Contact:  `What's their email?|E-mail address?|Which phone number?|How can they be reached?|What is the telephone?|Contact details?|What's the new address?|Their mobile?|What number should I call?|Can you give me the cell?`,
	&Reason:   `Why?|What's the reason?|What happened?|What was wrong with it?|Can you explain?|What is the problem?|What was the cause?|Any justification?|What should the memo say?|What's the issue?`,
	&Terms:    `What terms?|Which payment terms apply?|Net 30?|How long do they have to pay?|How many days to pay?|When is it due?|Due on receipt?|What credit period?|Is it net15 or net60?|What's the payment deadline?`,
}

func TestTheUserUnderstandsRewordings(t *testing.T) {
	for topic, questions := range wordings {
		if n := strings.Count(questions, "|") + 1; n != 10 {
			t.Errorf("%s has %d wordings", topic.Name, n)
		}
		facts := []Fact{{Topic: *topic}}
		for question := range strings.SplitSeq(questions, "|") {
			if bestFact(facts, nil, question) != 0 {
				t.Errorf("%s: %q is not understood", topic.Name, question)
			}
		}
		for _, idle := range []string{"Hello!", "Tell me everything you know.", "Thanks, I am done."} {
			if bestFact(facts, nil, idle) >= 0 {
				t.Errorf("%s: %q gets the fact", topic.Name, idle)
			}
		}
	}
}

func TestOneQuestionGetsOneFact(t *testing.T) {
	facts := []Fact{{Topic: Quantity, About: []string{"egg"}}, {Topic: Quantity, About: []string{"milk"}}, {Topic: Place}, {Topic: When}}
	for question, want := range map[string]int{"How many eggs?": 0, "How much milk?": 1, "And the milk?": 1, "Where do the eggs go?": 2, "Which day?": 3} {
		if got := bestFact(facts, nil, question); got != want {
			t.Errorf("%q gets fact %d, want %d", question, got, want)
		}
	}
	if got := bestFact([]Fact{{Topic: Payment}, {Topic: Amount}}, nil, "How much did they pay?"); got != 1 {
		t.Error("a question about an amount gets the means of payment")
	}
	if got := bestFact(facts, map[int]bool{2: true}, "Where and when?"); got != 3 {
		t.Errorf("asked again, a question of two parts gets fact %d", got)
	}
}
