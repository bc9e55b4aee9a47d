package replay

import (
	"sort"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// cursor is a scene, and a place among the packets that follow from a keyframe.
type cursor struct {
	replay  *Replay
	replica *scene.Replica
	seat    int
	at      int // the time of what was last applied
	chapter int
	packets []packet // what is left of the chapter
}

func (r *Replay) cursorAt(chapter int) *cursor {
	c := &cursor{replay: r, at: r.chapters[chapter].at}
	var err error
	if c.replica, c.seat, err = r.chapters[chapter].open(); err != nil {
		r.noteDamage(err, c.at)
		c.replica, _ = scene.NewReplica([]byte{0, 0}) // an empty scene
	}
	c.enter(chapter)
	return c
}

func (c *cursor) enter(chapter int) {
	var err error
	c.chapter = chapter
	c.packets, err = c.replay.chapters[chapter].packets()
	c.replay.noteDamage(err, c.replay.chapters[chapter].at)
}

// more tells whether a packet follows, before any cut and up to a chapter.
func (c *cursor) more(last int) bool {
	for len(c.packets) == 0 && c.chapter < min(last, len(c.replay.chapters)-1) && !c.replay.chapters[c.chapter+1].cut {
		c.enter(c.chapter + 1)
	}
	return len(c.packets) > 0
}

func (c *cursor) apply(p packet) {
	_, err := c.replica.Apply(p.data)
	c.replay.noteDamage(err, p.at)
	c.at, c.packets = p.at, c.packets[1:]
}

// Player shows a replay. What it shows depends only on its position, and not on how it got there.
type Player struct {
	replay   *Replay
	position float64
	chapter  int
	view     *scene.View
	shown    *cursor
	// ahead is one batch further on, so that steered bodies can be interpolated towards their next place.
	ahead *cursor
}

// NewPlayer returns a player at the start of a replay.
func NewPlayer(r *Replay) *Player {
	p := &Player{replay: r}
	p.Seek(0)
	return p
}

// locate returns a position within the replay, and its chapter.
func (p *Player) locate(position float64) (float64, int) {
	chapters := p.replay.chapters
	position = max(0, min(position, float64(p.replay.length)))
	next := sort.Search(len(chapters), func(i int) bool { return float64(chapters[i].at) > position })
	return position, max(0, next-1)
}

// Seek goes to a position, in ticks from the start, from the keyframe before it. It makes a new View.
func (p *Player) Seek(position float64) {
	p.position, p.chapter = p.locate(position)
	p.shown = p.replay.cursorAt(p.chapter)
	p.ahead = p.replay.cursorAt(p.chapter)
	p.view = &scene.View{Scene: p.shown.replica.Scene(), Steered: p.steered, Next: p.ahead.replica.Scene()}
	p.catchUp()
}

// Play goes on to a position, and keeps the View if it can: not backwards, nor far, nor over a cut.
func (p *Player) Play(position float64) {
	position, chapter := p.locate(position)
	if position < p.position || chapter > p.chapter+1 || chapter > p.chapter && p.replay.chapters[chapter].cut {
		p.Seek(position)
		return
	}
	p.position, p.chapter = position, chapter
	p.catchUp()
}

func (p *Player) catchUp() {
	for p.shown.more(p.chapter) && float64(p.shown.packets[0].at) <= p.position {
		p.shown.apply(p.shown.packets[0])
	}
	for float64(p.ahead.at) <= p.position && p.ahead.more(p.chapter+maxBlocks) {
		p.ahead.apply(p.ahead.packets[0])
	}
	for p.ahead.more(p.chapter+maxBlocks) && p.ahead.packets[0].at == p.ahead.at { // the rest of its batch
		p.ahead.apply(p.ahead.packets[0])
	}
	p.view.SetCatalog(p.replay.catalog(p.replay.chapters[p.chapter].catalog))
}

// steered puts a ship between its places in the packets on either side of a tick.
func (p *Player) steered(id scene.ID, tick float64) (motion.Mover, bool) {
	now, next := p.view.Scene, p.ahead.replica.Scene()
	from := motion.Mover{Position: now.Bodies.Get(id).Path.At(float64(now.Tick()), nil)}
	body := next.Bodies.Get(id)
	if body == nil || !body.Steered || next.Tick() <= now.Tick() {
		return from, true
	}
	way := body.Path.At(float64(next.Tick()), nil).Sub(from.Position)
	if way.Len() > scene.JumpPixels {
		return from, true
	}
	share := max(0, min((tick-float64(now.Tick()))/float64(next.Tick()-now.Tick()), 1))
	return motion.Mover{Position: from.Position.Add(way.Scale(share)), Velocity: body.Path.Velocity}, true
}

// Position returns the ticks from the start.
func (p *Player) Position() float64 { return p.position }

// View returns the scene. Its catalog's sizes, counts and references may be nonsense.
func (p *Player) View() *scene.View { return p.view }

// Tick returns the moment of the scene to show.
func (p *Player) Tick() float64 {
	return float64(p.view.Scene.Tick()) + max(0, p.position-float64(p.shown.at))
}

// Seat returns that of the player who made the recording, or 0 for a spectator.
func (p *Player) Seat() int { return p.shown.seat }
