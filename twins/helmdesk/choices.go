package helmdesk

import "github.com/sandworld/sandworld/twins"

type (
	// Status is how far a ticket has come.
	Status string
	// Priority is how soon a ticket needs an answer.
	Priority string
	// Team is the group of agents that owns a ticket.
	Team string
	// Tag marks tickets of a kind.
	Tag string
	// Kind says who wrote a message, and who can read it.
	Kind string
	// Folder groups macros in their menu.
	Folder string
	// Tier is a customer's level in the loyalty program.
	Tier string
	// OrderStatus is how far an order has come.
	OrderStatus string
	// Reason is why a refund was given.
	Reason string
	// Method is where a refund goes.
	Method string
)

const (
	open, pending, solved, spam Status   = "Open", "Pending", "Solved", "Spam"
	low, normal, high, urgent   Priority = "Low", "Normal", "High", "Urgent"

	triage, billing, shipping, returns, product Team = "Triage", "Billing", "Shipping", "Returns", "Product"

	carrierClaim, chargeback, escalated, lostParcel Tag = "carrier-claim", "chargeback", "escalated", "lost-parcel"
	productFault, recall, refundRequest, returning  Tag = "product-fault", "recall", "refund-request", "return"

	fromCustomer, reply, note Kind = "customer", "reply", "note"

	deliveryMacros, refundMacros, returnMacros, generalMacros Folder = "Delivery", "Refunds", "Returns", "General"

	standard, gold                  Tier        = "Standard", "Gold"
	processing, shipped, delivered  OrderStatus = "Processing", "Shipped", "Delivered"
	damaged, wrongItem, changedMind Reason      = "Damaged", "Wrong item", "Changed mind"
	originalCard, storeCredit       Method      = "Original card", "Store credit"
)

// specialists are the teams that Triage hands tickets to.
var specialists = []Team{billing, shipping, returns, product}

func words[T ~string](values ...T) []string {
	return twins.Map(values, func(v T) string { return string(v) })
}

// Choices lists the statuses.
func (Status) Choices() []string { return words(open, pending, solved, spam) }

// Choices lists the priorities, lowest first.
func (Priority) Choices() []string { return words(low, normal, high, urgent) }

// Choices lists the teams.
func (Team) Choices() []string { return append(words(triage), words(specialists...)...) }

// Choices lists the tags.
func (Tag) Choices() []string {
	return words(carrierClaim, chargeback, escalated, lostParcel, productFault, recall, refundRequest, returning)
}

// Choices lists the kinds of message that an agent can write.
func (Kind) Choices() []string { return words(reply, note) }

// Choices lists the folders.
func (Folder) Choices() []string {
	return words(deliveryMacros, refundMacros, returnMacros, generalMacros)
}

// Choices lists the reasons.
func (Reason) Choices() []string { return words(damaged, wrongItem, changedMind) }

// Choices lists the methods.
func (Method) Choices() []string { return words(originalCard, storeCredit) }
