package protocol

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var messages = []Message{
	&Hello{Protocol: Version, Name: "Zoë"},
	&Offer{
		Number:  2,
		Catalog: &scene.Catalog{Field: motion.Vec{X: 640, Y: 480}, Terrains: []scene.TileMap{{Cells: []uint16{0, 1}}}},
	},
	&Want{Offer: 2, From: map[string]int{"ab": 0, "cd": 7}},
	&Challenge{Server: "Home", Nonce: []byte{1}}, &Proof{[]byte{2}, []byte{3}}, &List{},
	&Refusal{"no"}, &Chat{"Ann", "hello"}, &Result{Score: 5, Best: []Entry{{Names: "Ann", Score: 5}}},
	&List{Boards: true}, &Boards{[]Board{{Title: "G", Rules: []string{"1 player"}, Best: []Entry{{Run: 1}}}}},
	&Enter{Create: &Plan{Game: "m:g", Options: map[string]string{"a": "b"}}}, &Plan{WaitForReady: true},
	&Room{ID: "A", Plan: Plan{Game: "m:g"}},
	&Lobby{
		Games: []scene.GameInfo{{ID: "m:g"}},
		Rooms: []Room{{Members: []Member{{Name: "Ann"}}}},
		Mods:  []Mod{{ID: "m"}},
	},
	&AssetPart{Hash: "ab", Data: []byte{0, 255}},
	&Ready{},
	&Start{Seat: scene.MaxSeats, Epoch: 255, Keyframe: []byte{1, 2}},
	&Revision{Catalog: &scene.Catalog{Title: "Edited"}},
	&Speed{50},
	&Again{},
	&Goodbye{Stopping},
}

func encode(t testing.TB, m Message) []byte {
	data, err := Encode(m)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func expectRoundTrip(t *testing.T, sent Message) {
	got, err := Decode(encode(t, sent))
	if diff := cmp.Diff(sent, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestMessagesRoundTrip(t *testing.T) {
	for _, m := range messages {
		expectRoundTrip(t, m)
	}
}

func TestTheHelloOfAnyVersionCanBeRead(t *testing.T) {
	got, err := Decode([]byte(`H{"protocol":7,"name":"Ann","novelty":7}`))
	if diff := cmp.Diff(&Hello{Protocol: 7, Name: "Ann"}, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func largestInput() Input {
	in := Input{Epoch: 255, Ack: scene.Ack{Latest: math.MaxUint32}, Clock: maxClock}
	for i := range MaxChanges {
		held := motion.Controls{
			Held:     math.MaxUint64,
			StickX:   -127,
			StickY:   127,
			PointerX: motion.MaxPointer,
			PointerY: -motion.MaxPointer,
		}
		in.Changes = append(in.Changes, Change{maxTick / MaxChanges * (i + 1), held})
	}
	return in
}

func TestTheLargestInputFitsAndRoundTrips(t *testing.T) {
	sent, got := largestInput(), Input{}
	data := sent.Append(nil)
	if err := got.Decode(data); err != nil || !cmp.Equal(got, sent) || len(data) > MaxDatagram {
		t.Errorf("%d bytes gave %+v, %v", len(data), got, err)
	}
}

func TestStateRoundTrips(t *testing.T) {
	for _, sent := range []State{
		{}, {Epoch: 255, InputAck: maxTick, Transit: -maxClock, Timed: true},
		{Schedule: Schedule{After: Pace{9, 900, 50}}},
	} {
		got := State{Transit: 1}
		packet, err := got.Decode(append(sent.Append(nil), 7))
		if err != nil || got != sent || !slices.Equal(packet, []byte{7}) {
			t.Errorf("%+v gave %+v, %v, %v", sent, got, packet, err)
		}
	}
}

func FuzzMessage(f *testing.F) {
	for _, m := range messages {
		f.Add(encode(f, m))
	}
	f.Add([]byte{})
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := Decode(data); err == nil {
			expectRoundTrip(t, m)
		}
	})
}

func FuzzDatagram(f *testing.F) {
	f.Add(new(largestInput()).Append(nil))
	f.Add((&State{Timed: true, Transit: -5}).Append(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		var in, inAgain Input
		if in.Decode(data) == nil && (inAgain.Decode(in.Append(nil)) != nil || !cmp.Equal(in, inAgain)) {
			t.Errorf("%+v came back as %+v", in, inAgain)
		}
		var state, stateAgain State
		if _, err := state.Decode(data); err == nil {
			if _, err := stateAgain.Decode(state.Append(nil)); err != nil || state != stateAgain {
				t.Errorf("%+v came back as %+v, %v", state, stateAgain, err)
			}
		}
	})
}

func TestAScheduleChangesSpeedWithoutAJump(t *testing.T) {
	var schedule Schedule
	expect := func(clock, want float64) {
		if got := schedule.Tick(clock); got != want {
			t.Errorf("at %v the tick is %v, want %v", clock, got, want)
		}
	}
	expect(7.5, 7.5)
	schedule.Change(100, 0)
	expect(99, 99)
	expect(150, 100)
	schedule.Change(200, 75)
	expect(199, 100)
	expect(202, 101.5)
	schedule.Change(302, FullSpeed)
	expect(312, 186.5)
}
