package sight

import (
	"slices"

	"github.com/perilune-engine/perilune/net/scene"
)

// idMap is the ids that a team's scene has given the records of a table. One that is hidden for good has 0.
type idMap struct {
	ids  map[scene.ID]scene.ID // by the match's id
	last scene.ID
}

// decision is what becomes of a record in a team's scene.
type decision uint8

const (
	show decision = iota
	keep          // as it is, or absent
	hide          // for now
	hideForGood
)

// recordFilter decides on a record, and may change it. It is told whether the record has been copied before.
type recordFilter[T any] func(id scene.ID, record *T, copied bool) decision

func showAll[T any](scene.ID, *T, bool) decision { return show }

// decideOnce is for a record that is judged when it is new, and never again.
func decideOnce(copied, visible bool) decision {
	switch {
	case copied:
		return keep
	case visible:
		return show
	}
	return hideForGood
}

// copyTable gives a team's table the records of the whole scene's that are for its seats, and pass a filter.
func copyTable[T comparable](t *TeamScene, from, to *scene.Table[T], m *idMap, filter recordFilter[T]) {
	if m.ids == nil {
		m.ids = map[scene.ID]scene.ID{}
	}
	t.work += recordWork * from.Len()
	var gone []scene.ID
	for original, id := range m.ids {
		if from.Get(original) == nil {
			gone = append(gone, id)
			delete(m.ids, original)
		}
	}
	slices.Sort(gone) // the scene's order must not depend on a map's
	for _, id := range gone {
		to.Remove(id)
	}
	for original, stored := range from.All() {
		id, copied := m.ids[original]
		if copied && id == 0 {
			continue
		}
		record, audience := *stored, from.Audience(original)
		decided := hide
		if audience == scene.Everyone || audience&t.seats != 0 {
			decided = filter(original, &record, copied)
		}
		switch decided {
		case show:
			if !copied {
				id = to.NextID(&m.last)
				m.ids[original] = id
			}
			to.SetFor(audience, id, record)
		case hide:
			to.Remove(id)
		case hideForGood:
			m.ids[original] = 0
		}
	}
}
