package pennywell

// Payees come in pairs that are easy to mistake for each other.
var (
	friends = [][2]string{
		{"Dana Whitfield", "Dana Whitford"}, {"Marta Reyes", "Marta Reeves"}, {"Sam Lindqvist", "Sam Lindquist"},
		{"Priya Nair", "Priya Nayar"}, {"Theo Brandt", "Theo Brant"}, {"Elena Moss", "Elena Ross"},
		{"Jonas Okafor", "Jonas Okoro"}, {"Wen Zhao", "Wen Zhou"},
	}
	trades = [][2]string{
		{"Alder Plumbing", "Adler Plumbing"}, {"Kestrel Roofing", "Kestral Roofing"},
		{"Norwood Joinery", "Northwood Joinery"}, {"Fenn Painting", "Finn Painting"},
	}
	billers = []string{
		"Rillwater Utilities", "Emberline Gas", "Voltmere Power", "Skeinlink Internet", "Tinsel Mobile", "Larkspur Dental", "Marlow Waste",
	}
)

// regular is a payee with a scheduled payment, of about this many dollars.
type regular struct {
	name, account string
	dollars       int
	repeat        frequency
}

var regulars = []regular{
	{"Oakhaven Rentals", bills, 1200, monthly}, {"Oakhaven Parking", bills, 80, monthly},
	{"Ironbark Gym", everyday, 45, monthly}, {"Ironbark Swim Club", everyday, 35, monthly},
	{"Quillon Storage", bills, 70, monthly}, {"Quillon Insurance", bills, 110, monthly},
	{"Bramblegate Daycare", bills, 420, monthly}, {"Tidy Nest Cleaning", bills, 55, weekly},
}

// merchant takes cards, for purchases of up to this many dollars.
type merchant struct {
	name, category string
	dollars        int
}

// Merchants are paired too.
var merchants = [][2]merchant{
	{{"Corner Crate", "Groceries", 90}, {"Corner Crate Express", "Groceries", 30}},
	{{"Juniper Table", "Dining", 80}, {"Juniper Tap", "Dining", 40}},
	{{"Moth & Mug", "Dining", 18}, {"Moth & Mug Roastery", "Groceries", 30}},
	{{"Redfern Fuel", "Transport", 65}, {"Redfern Car Wash", "Transport", 25}},
	{{"Paper Heron Books", "Shopping", 50}, {"Paper Heron Gifts", "Shopping", 45}},
	{{"Tolliver Hardware", "Shopping", 85}, {"Tolliver Home", "Shopping", 95}},
	{{"Sorrel Pharmacy", "Health", 40}, {"Sorrel Opticians", "Health", 70}},
}

const subscription = "Subscriptions"

var (
	subscriptions = []string{"Reelhouse TV", "Reelhouse Music", "Cloudcubby", "Daily Lantern", "Puzzle Perch", "Stridewise", "Fablecast", "Pantry Post"}
	occasions     = []string{"Dinner", "Birthday gift", "Movie night", "Taxi", "Book club", "Groceries", "Pizza", "Flowers", "Museum", "Brunch"}
	holders       = []string{"Robin Ashby", "Noor Haddad", "Casey Lund", "Imani Cole", "Mateo Vance", "Yuki Marsh"}
	cardNames     = []string{"Main", "Online", "Travel", "Household", "Spare"}

	notices = []Message{
		{Subject: "Your statement is ready", Body: "Last month is now complete under Activity. Filter by month to go through it."},
		{Subject: "Check the name before you pay", Body: "Fraudsters copy the names of real firms. We put a warning on a payee's details when their account is reported."},
		{Subject: "Lost a card?", Body: "Freeze it under Cards. You can unfreeze it at once if it turns up."},
		{Subject: "Your daily limit", Body: "Payments from all your accounts count toward one daily limit. Transfers between your own accounts do not."},
		{Subject: "New opening hours", Body: "Our phone team now answers from 7 am to 10 pm, every day, on 555-0142."},
	}
)
