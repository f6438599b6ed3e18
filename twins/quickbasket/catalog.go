package quickbasket

import (
	_ "embed"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sandworld/sandworld/twins"
)

// product is what no seed changes about an article. Its price and stock are its Listing.
type product struct {
	id, brand, name, size string
	// label is the full name, which no other product shares.
	label     string
	index     int
	aisle     *aisle
	listPrice twins.Money
	units     int
	unit      string
	art       art
	diets     []diet
	allergens []allergen
	keywords  []string
}

// art is a symbol of pictures.svg with the two colors that it is painted in.
type art struct{ symbol, paint string }

func paint(symbol, colors string) art {
	first, second, _ := strings.Cut(colors, " ")
	return art{"#" + symbol, fmt.Sprintf("--a:var(--%s);--b:var(--%s)", first, second)}
}

type aisle struct {
	id            category
	name, storage string
	art           art
}

var aisles = []aisle{
	{"produce", "Produce", "Rinse before eating. Best within 5 days.", paint("apple", "red yellow")},
	{"dairy", "Dairy & Eggs", "Keep refrigerated. Use within 7 days of opening.", paint("carton", "blue sky")},
	{"bakery", "Bakery", "Baked each morning. Best within 3 days.", paint("croissant", "tan orange")},
	{"meat", "Meat & Fish", "Keep refrigerated. Use or freeze within 2 days.", paint("steak", "red cream")},
	{"pantry", "Pantry", "Store in a cool, dry place.", paint("bottle", "green yellow")},
	{"breakfast", "Breakfast", "Store in a cool, dry place. Reseal after opening.", paint("box", "yellow tan")},
	{"snacks", "Snacks", "Keep away from heat and sunlight.", paint("chips", "orange yellow")},
	{"drinks", "Drinks", "Keep away from heat and sunlight.", paint("can", "teal lime")},
	{"frozen", "Frozen", "Keep frozen. Do not refreeze once thawed.", paint("pint", "purple pink")},
	{"household", "Household", "Keep out of reach of children.", paint("spray", "sky blue")},
}

type (
	category string
	diet     string
	allergen string
)

func (category) Choices() []string {
	return twins.Map(aisles, func(a aisle) string { return string(a.id) })
}

func (diet) Choices() []string { return []string{"organic", "vegan", "gluten_free"} }

func (allergen) Choices() []string {
	return []string{"milk", "egg", "wheat", "soy", "peanuts", "tree_nuts", "sesame", "fish", "shellfish"}
}

func aisleOf(id category) *aisle {
	return twins.Find(aisles, func(a *aisle) bool { return a.id == id })
}

//go:embed catalog.csv
var catalogCSV string

var catalog, productByID = readCatalog()

func readCatalog() ([]*product, map[string]*product) {
	rows, err := csv.NewReader(strings.NewReader(catalogCSV)).ReadAll()
	if err != nil {
		panic(err)
	}
	products, byID := make([]*product, len(rows)-1), map[string]*product{}
	for i, row := range rows[1:] {
		p := &product{id: fmt.Sprint("p-", 101+i), index: i, aisle: aisleOf(category(row[0])),
			brand: row[1], name: row[2], size: row[3], label: strings.Join(row[1:4], " "), art: paint(row[5], row[6])}
		if p.listPrice, err = twins.ParseMoney(row[4]); err != nil {
			panic(err)
		}
		p.units, p.unit = measure(p.size)
		p.classify(strings.Fields(row[7]))
		p.keywords = words(p.label + " " + p.aisle.name)
		products[i], byID[p.id] = p, p
	}
	return products, byID
}

// measure gives a size in the unit that its unit price is quoted in.
func measure(size string) (int, string) {
	number, unit, _ := strings.Cut(size, " ")
	n, err := strconv.Atoi(number)
	if err != nil {
		panic(err)
	}
	switch unit {
	case "gal":
		return n * 128, "fl oz"
	case "lb":
		return n * 16, "oz"
	case "ct", "pack":
		return n, "ct" // not "each", which the cart says of a whole pack
	}
	return n, unit
}

// classify derives allergens and dietary labels from the contents, so that the two cannot disagree.
func (p *product) classify(contents []string) {
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(contents, func(c string) bool { return slices.Contains(wanted, c) })
	}
	p.allergens = enums[allergen](twins.Filter(allergen("").Choices(), func(a string) bool { return has(a) }))
	food := p.aisle.id != "household"
	applies := map[diet]bool{
		"organic":     strings.HasPrefix(p.name, "Organic"),
		"vegan":       food && !has("meat", "honey", "milk", "egg", "fish", "shellfish"),
		"gluten_free": food && !has("wheat"),
	}
	p.diets = twins.Filter(enums[diet](diet("").Choices()), func(d diet) bool { return applies[d] })
}

// kind is what the product is: Milk for Oat Milk.
func (p *product) kind() string { return p.name[strings.LastIndex(p.name, " ")+1:] }

// unitPrice is in tenths of a cent, as a shelf label rounds it.
func (p *product) unitPrice(price twins.Money) int { return int(price.Share(10, p.units)) }

func (p *product) unitPriceLabel(price twins.Money) string {
	per := "/" + p.unit
	if tenths := p.unitPrice(price); tenths < 1000 {
		return fmt.Sprintf("%d.%d¢%s", tenths/10, tenths%10, per)
	}
	return price.Share(1, p.units).String() + per
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func enums[T ~string](values []string) []T {
	return twins.Map(values, func(v string) T { return T(v) })
}

// spoken gives an enum's value as running text does: tree nuts.
func spoken[T ~string](value T) string { return strings.ReplaceAll(string(value), "_", " ") }

// caption gives an enum's value as a label does: Tree nuts.
func caption[T ~string](value T) string {
	first := min(1, len(value))
	return strings.ToUpper(string(value[:first])) + spoken(value[first:])
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
