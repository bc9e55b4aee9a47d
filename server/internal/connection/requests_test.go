package connection

import (
	"testing"

	"github.com/perilune-engine/perilune/net/protocol"
)

func TestAnswersToOldOffersDoNotCrowdOutTheLatest(t *testing.T) {
	c := &connection{ctx: t.Context(), matchReplies: make(chan protocol.Message, maxMatchReplies)}
	for offer := range 10 {
		for _, reply := range []protocol.Message{&protocol.Want{Offer: offer}, &protocol.Ready{Offer: offer}} {
			if err := c.serveInRoom(reply, nil); err != nil {
				t.Fatal(err)
			}
		}
	}
	_, err := awaitReply(c, nil, func(m *protocol.Want) bool { return m.Offer == 9 })
	if err != nil || len(c.matchReplies) != 1 {
		t.Errorf("%v, with %d replies left", err, len(c.matchReplies))
	}
}
