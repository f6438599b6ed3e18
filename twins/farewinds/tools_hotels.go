package farewinds

import "github.com/sandworld/sandworld/twins"

type nights struct {
	CheckIn  twins.Date `json:"check_in"`
	CheckOut twins.Date `json:"check_out"`
}

type hotelFilter struct {
	Breakfast bool    `json:"breakfast_only,omitempty"`
	MaxMiles  float64 `json:"max_miles,omitempty" jsonschema:"From the city center"`
	MinRating float64 `json:"min_rating,omitempty" jsonschema:"Out of 10"`
}

func (f hotelFilter) keeps(h Listing) bool {
	return (!f.Breakfast || h.Breakfast) && (f.MaxMiles == 0 || h.Miles <= f.MaxMiles) && h.Rating >= f.MinRating
}

type hotelQuery struct {
	Place string `json:"place" jsonschema:"A place's code"`
	nights
	hotelFilter
}

var searchHotels = twins.Read("search_hotels", "Lists a city's hotels. The lowest nightly rate leaves out any facility fee; get_hotel has all rooms, rates and fees.",
	func(s *State, in hotelQuery) ([]Listing, error) {
		if err := knownPlaces(in.Place); err != nil {
			return nil, err
		}
		return twins.Filter(twins.Map(s.hotels(in.Place), func(h Hotel) Listing { return h.Listing }), in.keeps), s.bookable(in.CheckIn, in.CheckOut)
	})

type hotelRef struct {
	HotelID string `json:"hotel_id"`
	nights
}

type roomOffer struct {
	Room    Room        `json:"room"`
	Rate    Rate        `json:"rate"`
	Rules   string      `json:"rules"`
	Nightly twins.Money `json:"nightly_rate"`
	Total   twins.Money `json:"total_with_fees"`
}

type hotelView struct {
	Hotel
	Rooms []roomOffer `json:"rooms"`
}

var getHotel = twins.Read("get_hotel", "Gives a hotel's facility fee, and each room and rate with its rules and its total for these nights.",
	func(s *State, in hotelRef) (hotelView, error) {
		h, err := s.hotel(in.HotelID)
		if err != nil {
			return hotelView{}, err
		}
		view := hotelView{Hotel: *h}
		for _, room := range rooms {
			for _, rate := range rates {
				stay := h.stay(room, rate, in.CheckIn, in.CheckOut)
				view.Rooms = append(view.Rooms, roomOffer{room, rate, rateRules[rate], stay.Nightly, stay.total()})
			}
		}
		return view, s.bookable(in.CheckIn, in.CheckOut)
	})

type hotelOrder struct {
	payer
	hotelRef
	Room Room `json:"room"`
	Rate Rate `json:"rate"`
}

var bookHotel = twins.Write("book_hotel", "Books and pays for a room for one traveler.",
	func(s *State, in hotelOrder) (bookingView, error) {
		h, err := s.hotel(in.HotelID)
		if err != nil {
			return bookingView{}, err
		}
		if err := s.bookable(in.CheckIn, in.CheckOut); err != nil {
			return bookingView{}, err
		}
		return s.book(in.payer, Booking{Stay: h.stay(in.Room, in.Rate, in.CheckIn, in.CheckOut)})
	})

type stayChange struct {
	bookingRef
	nights
}

var changeStay = twins.Write("change_stay", "Gives a hotel booking on the Flexible rate other dates, at the same nightly rate.",
	func(s *State, in stayChange) (bookingView, error) {
		b, err := s.openBooking(in.BookingID)
		switch {
		case err != nil:
			return bookingView{}, err
		case b.Stay == nil:
			return bookingView{}, twins.Refuse("%s is not a hotel booking.", b.ID)
		case b.Stay.Rate == saver:
			return bookingView{}, twins.Refuse("A room on the Saver rate cannot be changed.")
		}
		b.Stay.CheckIn, b.Stay.CheckOut = in.CheckIn, in.CheckOut
		return s.view(*b), s.bookable(in.CheckIn, in.CheckOut)
	})
