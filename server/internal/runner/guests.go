package runner

import "github.com/perilune-engine/perilune/net/scene"

// How further players come to share a seat's screen and connection, and go.

const hiddenRefusal = "this game hides things between players, so they cannot share a screen"

// setGuests makes a seat's guests those that are wanted. One whose name changes keeps the old until the next match.
func (s *seat) setGuests(r *Runner, wanted Guests) {
	for i, player := range wanted {
		switch guest := &s.guests[i]; {
		case player.Key == "" && guest.isPlayer():
			s.removeGuest(r, i, "")
		case player.Key != "" && !guest.isPlayer():
			s.addGuest(r, i, player)
		}
	}
}

func (s *seat) addGuest(r *Runner, i int, player Player) {
	report := &GuestChanged{Seat: s.id, Guest: i + 1}
	defer r.parent.Send(report)
	if hidesBetweenPlayers(r.game.Catalog()) {
		report.Refusal = hiddenRefusal
		return
	}
	r.controller.BeforeInput()
	number, err := r.game.Join(player.Name, player.Key)
	if err != nil {
		report.Refusal = err.Error()
		return
	}
	s.guests[i] = pilot{player: player, number: number}
	report.Number = number
	r.journal.seatsChanged = true
	if r.started {
		r.ranking.credit(r.seats)
	}
}

func (s *seat) removeGuest(r *Runner, i int, refusal string) {
	r.controller.BeforeInput()
	r.game.Leave(s.guests[i].number)
	s.guests[i] = pilot{}
	r.journal.seatsChanged = true
	r.parent.Send(&GuestChanged{Seat: s.id, Guest: i + 1, Refusal: refusal})
}

// hidesBetweenPlayers tells what can be known before a guest has a team. Fog alone hides nothing
// between players of one team. But where each pans a camera of their own, they are taken to be rivals,
// since a seat that is given and taken back may already have changed the match.
func hidesBetweenPlayers(catalog *scene.Catalog) bool {
	return catalog.Secrets || catalog.Fog != nil && catalog.Camera != nil && catalog.Camera.Pan
}

// removeRivalGuests follows each step, in which a script may have changed a team.
func (l seatList) removeRivalGuests(r *Runner) {
	for _, s := range l {
		for i := range s.guests {
			number := s.guests[i].number
			if number == 0 {
				continue
			}
			if hidesBetweenPlayers(r.game.Catalog()) || r.game.SceneFor(number) != r.game.SceneFor(s.number) {
				s.removeGuest(r, i, hiddenRefusal)
			}
		}
	}
}
