package ledgerline

const (
	company  = "Fernhill Office Interiors"
	bankName = "Tidewell Bank"
)

// Customers come in pairs that share a stem, so that every name has a look-alike.
var (
	stems = []string{
		"Alder Creek", "Birchmont", "Bluewren", "Brackenfield", "Calloway", "Cinder Lane", "Copperfinch", "Dunmarrow",
		"Eastwick", "Elmstead", "Foxhollow", "Glenharrow", "Hartwell", "Ivory Gate", "Juniper Row", "Kestrel Bay",
		"Larkfield", "Marlowe", "Northgale", "Oakhaven", "Pemberly", "Quillon", "Redfern", "Saltmarsh", "Thornbury", "Wrenfield",
	}
	trades = [][2]string{
		{"Dental", "Design"}, {"Legal", "Logistics"}, {"Architects", "Analytics"}, {"Media", "Medical"},
		{"Studios", "Staffing"}, {"Realty", "Research"}, {"Clinic", "College"}, {"Partners", "Printing"},
	}
	firstNames = []string{
		"Amara", "Bennett", "Carmen", "Dmitri", "Elena", "Farid", "Greta", "Hiro", "Imani", "Jonas",
		"Keira", "Luis", "Maren", "Nikhil", "Odette", "Pavel", "Rosa", "Samir", "Tessa", "Wendell",
	}
	lastNames = []string{
		"Abbott", "Barros", "Castell", "Dunne", "Eklund", "Farrow", "Grieco", "Haddad", "Ibarra", "Jansen",
		"Kowal", "Lindqvist", "Moreau", "Nakata", "Okafor", "Pruitt", "Quist", "Rahman", "Sorel", "Tiller",
	}
	cities = []string{"Albany", "Boise", "Dayton", "Eugene", "Fresno", "Madison", "Omaha", "Raleigh", "Spokane", "Tucson"}
)

// priceList holds the prices in whole dollars that each seed varies.
var priceList = []struct {
	name    string
	dollars int
}{
	{"Acoustic panel", 85}, {"Bookcase, 3 shelves", 170}, {"Bookcase, 5 shelves", 240}, {"Cable tray", 32},
	{"Conference table", 1150}, {"Desk lamp", 48}, {"Filing cabinet", 210}, {"Installation, per hour", 75},
	{"Monitor arm, dual", 140}, {"Monitor arm, single", 90}, {"Standing desk, 48 in", 520}, {"Standing desk, 60 in", 610},
	{"Task chair", 260}, {"Task chair, mesh", 310}, {"Whiteboard", 130},
}

// vendorPairs are look-alikes too.
var vendorPairs = [][2]Vendor{
	{{"Ashgrove Timber", materials}, {"Ashgrove Textiles", materials}},
	{{"Brightmile Freight", freight}, {"Brightmile Couriers", freight}},
	{{"Corvid Software", software}, {"Corvid Signs", advertising}},
	{{"Delmarsh Power", utilities}, {"Delmarsh Plumbing", repairs}},
	{{"Ironvale Steel", materials}, {"Ironvale Service", repairs}},
	{{"Lanternby Print", advertising}, {"Lanternby Paper", supplies}},
	{{"Millbeck Fittings", materials}, {"Millbeck Haulage", freight}},
}

// shops are where expenses are paid.
var shops = []Vendor{
	{"Paperkite Stationers", supplies}, {"Inkwell Corner", supplies}, {"Olive and Ember", meals}, {"Noodle Parade", meals},
	{"Halfmoon Inn", travel}, {"Quickhop Taxis", travel}, {"Parcel Perch", freight}, {"Cloudnook Hosting", software},
	{"Boltbin Hardware", repairs}, {"Townsquare Ads", advertising},
}
