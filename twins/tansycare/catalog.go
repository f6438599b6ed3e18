package tansycare

const (
	familyMedicine = "Family medicine"
	pediatrics     = "Pediatrics"
	dentistry      = "Dentistry"
)

var (
	surnames    = []string{"Okonkwo", "Halloran", "Vasquez", "Brandvold", "Tanaka", "Delacroix", "Mirzoyan", "Ashworth"}
	adultNames  = []string{"Renee", "Marcus", "Imani", "Victor", "Helena", "Desmond", "Paloma", "Graham"}
	parentNames = []string{"Walter", "Dolores", "Eugene", "Harriet", "Lionel", "Beatrice"}
	teenNames   = []string{"Theo", "Sasha", "Quinn", "Felix", "Wren", "Zadie"}
	twinNames   = [][]string{{"Mila", "Milo"}, {"Elena", "Elina"}, {"Jonah", "Jonas"}, {"Nora", "Cora"}, {"Aiden", "Arden"}}

	// staff comes in pairs of one specialty whose names are easily confused.
	staff = []struct{ specialty, one, other string }{
		{familyMedicine, "Dr. Anika Raman", "Dr. Anita Ramos"},
		{familyMedicine, "Dr. Tomas Lindgren", "Dr. Tomas Lindqvist"},
		{pediatrics, "Dr. Claire Osei", "Dr. Clara Olsen"},
		{"Cardiology", "Dr. Henry Baptiste", "Dr. Henrik Batista"},
		{"Endocrinology", "Dr. Mina Farrow", "Dr. Mira Farrell"},
		{"Dermatology", "Dr. Julian Sato", "Dr. Julia Soto"},
		{dentistry, "Dr. Noel Whitaker", "Dr. Noah Whitlock"},
	}
	clinics    = []string{"Alder Quay Clinic", "Millrace Health Center", "Thistle Park Clinic"}
	pharmacies = []string{"Tansy Alder Quay", "Tansy Alder Square", "Corwick Drug", "Hollin & Daughters", "Bramblegate Pharmacy"}

	camps     = []string{"Camp Heronmere", "Camp Heronmoor"}
	practices = [][]string{{"Pellam Eye Care", "Pellam Eye Center"}, {"Quillon Allergy Clinic", "Quillon Allergy Group"}}
	onlookers = []string{"Larchmead Urgent Care", "Ostrey General Hospital", "Wickerby Home Nursing"}

	// adultDrugs also comes in look-alike pairs.
	adultDrugs = [][]Drug{
		{{"Metformin", "500 mg", "Biguanides", "Blood sugar"}, {"Metformin ER", "500 mg", "Biguanides", "Blood sugar"}},
		{{"Hydralazine", "25 mg", "Vasodilators", "Blood pressure"}, {"Hydroxyzine", "25 mg", "Antihistamines", "Itching"}},
		{{"Amlodipine", "5 mg", "Calcium blockers", "Blood pressure"}, {"Amiloride", "5 mg", "Diuretics", "Swelling"}},
		{{"Levothyroxine", "50 mcg", "Thyroid hormones", "Thyroid"}, {"Liothyronine", "5 mcg", "Thyroid hormones", "Thyroid"}},
		{{"Famotidine", "20 mg", "H2 blockers", "Heartburn"}, {"Fluoxetine", "20 mg", "SSRIs", "Mood"}},
		{{"Pravastatin", "40 mg", "Statins", "Cholesterol"}, {"Propranolol", "40 mg", "Beta blockers", "Tremor"}},
	}
	childDrugs = []Drug{
		{"Cetirizine", "5 mg", "Antihistamines", "Hay fever"}, {"Montelukast", "5 mg", "Leukotriene blockers", "Asthma"},
		{"Ferrous sulfate", "15 mg", "Iron supplements", "Low iron"},
	}
	antibiotics = []Drug{
		{"Amoxicillin", "250 mg", "Penicillins", "Ear infection"}, {"Cefdinir", "125 mg", "Cephalosporins", "Sinus infection"},
		{"Azithromycin", "100 mg", "Macrolides", "Chest infection"}, {"Sulfadiazine", "500 mg", "Sulfonamides", "Skin infection"},
	}
	allergens = []string{"Latex", "Peanuts", "Shellfish", "Birch pollen", "Bee stings", "Opioids"}
	reactions = []string{"Hives", "Rash", "Swelling", "Wheezing"}

	labTests = []Result{
		{Test: "LDL cholesterol", Unit: "mg/dL", Low: 50, High: 100}, {Test: "HDL cholesterol", Unit: "mg/dL", Low: 40, High: 80},
		{Test: "Fasting glucose", Unit: "mg/dL", Low: 70, High: 99}, {Test: "Vitamin D", Unit: "ng/mL", Low: 30, High: 80},
		{Test: "Vitamin B12", Unit: "pg/mL", Low: 200, High: 900}, {Test: "Ferritin", Unit: "ng/mL", Low: 24, High: 300},
	}
	vaccineNames = []string{"Hepatitis A", "Hepatitis B", "Influenza", "Tetanus", "Pneumococcal", "Varicella"}
	services     = []string{"Office visit", "Lab work", "X-ray", "Dental cleaning", "Video visit", "Hearing test", "Urgent care", "Vaccination"}

	circulars = []Message{
		{From: "Tansycare", Subject: "Your household at a glance", Body: "Tap the name at the top of a screen to open another person's record."},
		{From: "Tansycare", Subject: "How consent works", Body: "From their 13th birthday, each person chooses what you may do for them. Their profile shows what they chose, and for how long."},
		{From: "Alder Quay Clinic", Subject: "Parking has moved", Body: "The north lot is being resurfaced. Please use the garage on Ferry Lane, and bring your ticket to the desk."},
		{From: "Millrace Health Center", Subject: "Walk-in lab hours", Body: "The lab now takes walk-ins on weekdays from 7:00 AM to 11:00 AM. Bring a photo ID."},
		{From: "Thistle Park Clinic", Subject: "How was your visit?", Body: "Tell the front desk what went well and what did not. We read every comment."},
		{From: "Corwick Drug", Subject: "Take-back day", Body: "Bring unused or expired medicines to our counter on the first Saturday of any month."},
		{From: "Marlstone Mutual", Subject: "New member cards", Body: "Your new cards are in the mail. Your member number stays the same."},
		{From: "Tansycare Billing", Subject: "Why a bill can say pending", Body: "Until your insurer has finished with a claim, your share is an estimate and may go down."},
		{From: "Alder Quay Clinic", Subject: "Video visits", Body: "All our clinicians now offer video visits. Turn on Video visit when you book."},
	}
)
