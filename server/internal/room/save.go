package room

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/sanitize"
	"github.com/perilune-engine/perilune/server/storage"
)

// How a game's saves come to belong to the room's host, and how a match goes on from one.

// saveBody is what storage keeps of a save, as JSON.
type saveBody struct {
	Data    json.RawMessage   `json:"data"` // as in engine.Save
	Options map[string]string `json:"options"`
	Earlier runner.Earlier    `json:"earlier"`
}

// Continuation is a save that a room is to go on from.
type Continuation struct {
	Game    string
	Options map[string]string

	key     storage.SaveKey
	caption string
	from    engine.Save
	earlier runner.Earlier
}

// ReadSave returns one of a player's. It may wait.
func ReadSave(from *storage.Cache, owner, run string) (*Continuation, error) {
	save, err := from.Save(storage.SaveKey{Owner: owner, Run: run})
	if errors.Is(err, storage.ErrNoSave) {
		return nil, err
	}
	var body saveBody
	if err != nil || json.Unmarshal(save.Body, &body) != nil {
		return nil, errors.New("the server cannot read that save at present")
	}
	return &Continuation{
		Game:    save.Game,
		Options: body.Options,
		key:     save.SaveKey,
		caption: save.Caption,
		from:    engine.Save{Data: string(body.Data), History: save.History},
		earlier: body.Earlier,
	}, nil
}

// DescribeSave returns one as its owner is told of it.
func DescribeSave(save storage.Save) protocol.Save {
	return protocol.Save{
		Run:      save.Run,
		Game:     save.Game,
		Title:    save.Title,
		Caption:  save.Caption,
		Unranked: save.Unranked,
		SavedAt:  save.SavedAt / 1000,
		Seconds:  save.Ticks / motion.TickRate,
	}
}

// SaveNow returns once storage has the game's latest save, which the runner may have put off.
func (m *Match) SaveNow() {
	call := newCall[runner.SaveSent](m, nil)
	m.job.Post(&runner.SaveNow{Call: call.Call})
	_, _ = call.await() // a match that is over has put nothing off
}

// keepSave gives a save to the player who has been in the room longest, or once all have left, to the last such.
func (j *journal) keepSave(event *runner.Saved, r *Room) {
	owner := r.firstPlayer()
	if owner != nil {
		j.saveKey.Owner = owner.Key
	}
	state := r.Describe()
	save := storage.Save{SaveKey: j.saveKey, Game: state.Game, Title: state.Title, SavedAt: time.Now().UnixMilli()}
	if event.Save.Data != "" {
		save.Caption = sanitize.Text(event.Save.Caption(), protocol.MaxChat)
		save.Ticks = event.Earlier.TicksBefore
		save.History = event.Save.History
		save.Body, _ = json.Marshal(saveBody{[]byte(event.Save.Data), event.Options, event.Earlier}) // nil if it is not JSON
	}
	if event.Scored {
		save.Unranked = event.Earlier.UnrankedBefore
	}
	if event.Scored && save.Body != nil && save.History == nil {
		save.Unranked = cmp.Or(save.Unranked, storage.Unverifiable)
	}
	if save.Owner != "" {
		j.session.Save(save)
	}
	if owner != nil {
		owner.Send(new(DescribeSave(save)))
	}
}

func (r *Room) firstPlayer() *Member {
	members := r.Members()
	if i := slices.IndexFunc(members, func(m *Member) bool { return !m.spectator }); i >= 0 {
		return members[i]
	}
	return nil
}
