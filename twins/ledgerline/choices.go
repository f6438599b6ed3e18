package ledgerline

import (
	"strconv"
	"strings"
)

// Terms say when an invoice falls due.
type Terms string

const net30 Terms = "Net 30"

// Choices lists the terms.
func (Terms) Choices() []string {
	return []string{"Due on receipt", "Net 15", "Net 30", "Net 45", "Net 60"}
}

func (t Terms) days() int {
	days, _ := strconv.Atoi(strings.TrimPrefix(string(t), "Net ")) // due on receipt is 0
	return days
}

// TaxRate is the sales tax on a whole invoice.
type TaxRate string

const (
	noTax       TaxRate = "No tax"
	reducedTax  TaxRate = "5%"
	standardTax TaxRate = "8.25%"
)

// Choices lists the rates.
func (TaxRate) Choices() []string { return labels(noTax, reducedTax, standardTax) }

func (t TaxRate) basisPoints() int {
	switch t {
	case reducedTax:
		return 500
	case standardTax:
		return 825
	}
	return 0
}

// Stage is how far an invoice has come. Only a sent one is owed.
type Stage string

const (
	draft  Stage = "Draft"
	sent   Stage = "Sent"
	voided Stage = "Void"
)

// Method is how a customer paid.
type Method string

const (
	byTransfer Method = "Bank transfer"
	byCheck    Method = "Check"
)

// Choices lists the methods.
func (Method) Choices() []string { return labels(byTransfer, byCheck, "Card", "Cash") }

// CreditReason is why a credit note was issued.
type CreditReason string

const (
	returnedGoods CreditReason = "Returned goods"
	goodwill      CreditReason = "Goodwill"
)

// Choices lists the reasons.
func (CreditReason) Choices() []string {
	return labels("Billing error", "Damaged in transit", goodwill, returnedGoods)
}

// BillStatus is how far a bill has come.
type BillStatus string

const (
	awaiting BillStatus = "Awaiting approval"
	approved BillStatus = "Approved"
	paid     BillStatus = "Paid"
	rejected BillStatus = "Rejected"
)

// Choices lists the statuses.
func (BillStatus) Choices() []string { return labels(awaiting, approved, paid, rejected) }

// RejectReason is why a bill was turned down.
type RejectReason string

const asDuplicate RejectReason = "Duplicate"

// Choices lists the reasons.
func (RejectReason) Choices() []string { return labels("Not ordered", "Wrong amount", asDuplicate) }

// Category is an expense account.
type Category string

const (
	advertising Category = "Advertising"
	bankFees    Category = "Bank fees"
	freight     Category = "Freight"
	materials   Category = "Materials"
	meals       Category = "Meals"
	supplies    Category = "Office supplies"
	repairs     Category = "Repairs"
	software    Category = "Software"
	travel      Category = "Travel"
	utilities   Category = "Utilities"
)

// Choices lists the categories.
func (Category) Choices() []string {
	return labels(advertising, bankFees, freight, materials, meals, supplies, repairs, software, travel, utilities)
}

func labels[T ~string](values ...T) []string {
	out := make([]string, len(values))
	for i, v := range values {
		out[i] = string(v)
	}
	return out
}
