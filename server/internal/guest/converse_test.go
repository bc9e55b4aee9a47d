package guest

import (
	"testing"

	"github.com/perilune-engine/perilune/net/protocol"
)

func TestAnswersToOldOffersDoNotCrowdOutTheLatest(t *testing.T) {
	g := &guest{ctx: t.Context(), steps: make(chan protocol.Message, 4)}
	for offer := range 10 {
		for _, step := range []protocol.Message{&protocol.Want{Offer: offer}, &protocol.Ready{Offer: offer}} {
			if err := g.answer(step, nil); err != nil {
				t.Fatal(err)
			}
		}
	}
	if _, err := await(g, nil, func(m *protocol.Want) bool { return m.Offer == 9 }); err != nil || len(g.steps) != 1 {
		t.Errorf("%v, with %d steps left", err, len(g.steps))
	}
}
