package ecs

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// trial makes the same random changes to a Set, a Table and a plain list.
type trial struct {
	*testing.T
	random *rand.Rand
	pool   Pool
	set    Set[int]
	table  *Table[int]

	living, dead []Entity
	rows         []*modelRow // in the order in which they were added
	growing      bool
}

type modelRow struct {
	owner Entity
	value int
	gone  bool
}

func (x *trial) find(e Entity) int {
	return slices.IndexFunc(x.rows, func(r *modelRow) bool { return r.owner == e })
}

func (x *trial) change() {
	if len(x.living) == 0 || x.growing && len(x.living) < 100 && x.random.IntN(3) == 0 {
		x.living = append(x.living, x.pool.New())
	}
	pick := x.random.IntN(len(x.living))
	e := x.living[pick]
	switch roll := x.random.IntN(10); {
	case roll < 2 || x.growing && roll < 8:
		x.put(e, x.random.Int())
	case roll < 9:
		x.remove(e)
	default:
		x.remove(e)
		x.pool.Free(e)
		x.pool.Free(e)
		x.living, x.dead = slices.Delete(x.living, pick, pick+1), append(x.dead, e)
	}
}

func (x *trial) put(e Entity, value int) {
	x.set.Put(e, value)
	x.table.Put(e, []int{value, -value})
	if at := x.find(e); at >= 0 {
		x.rows[at].value = value
	} else {
		x.rows = append(x.rows, &modelRow{owner: e, value: value})
	}
}

func (x *trial) remove(e Entity) {
	x.set.Remove(e)
	x.table.Remove(e)
	if at := x.find(e); at >= 0 {
		x.rows[at].gone = true
		x.rows = slices.Delete(x.rows, at, at+1)
	}
}

// pass changes things, and starts other passes, in the middle of one.
func (x *trial) pass(component *index, depth int) {
	ahead := slices.Clone(x.rows)
	dropRemoved := func() {
		ahead = slices.DeleteFunc(ahead, func(r *modelRow) bool { return r.gone })
	}
	for e := range component.Entities {
		dropRemoved()
		if len(ahead) == 0 || ahead[0].owner != e {
			x.Fatalf("a pass reached %v out of turn", e)
		}
		ahead = ahead[1:]
		x.change()
		if depth == 0 && x.random.IntN(40) == 0 {
			x.pass(component, 1)
		}
		if x.random.IntN(100) == 0 {
			return
		}
	}
	dropRemoved()
	if len(ahead) > 0 {
		x.Fatalf("a pass missed %v", ahead[0].owner)
	}
}

func (x *trial) check() {
	if x.pool.Len() != len(x.living) || x.set.Len() != len(x.rows) || x.table.Len() != len(x.rows) {
		x.Fatalf("%d entities with %d and %d rows, want %d with %d",
			x.pool.Len(), x.set.Len(), x.table.Len(), len(x.living), len(x.rows))
	}
	for _, e := range x.living {
		if has := x.find(e) >= 0; !x.pool.Alive(e) || x.set.Has(e) != has || x.table.Has(e) != has {
			x.Fatalf("%v is dead, or has the wrong components", e)
		}
	}
	for _, r := range x.rows {
		if *x.set.Get(r.owner) != r.value || *x.table.Cell(r.owner, 1) != -r.value ||
			!slices.Equal(x.table.AppendRow(nil, r.owner), []int{r.value, -r.value}) {
			x.Fatalf("%v lost its value", r.owner)
		}
	}
	for _, e := range x.dead {
		if x.pool.Alive(e) || x.set.Get(e) != nil || x.table.Cell(e, 0) != nil {
			x.Fatalf("the stale %v is taken for a living entity", e)
		}
	}
}

func TestAgreesWithAPlainList(t *testing.T) {
	for seed := range uint64(10) {
		x := &trial{T: t, random: rand.New(rand.NewPCG(seed, 0)), table: NewTable[int](2), dead: []Entity{None}}
		for round := range 120 {
			x.growing = round/15%2 == 0 // in waves, so that holes come to be closed
			for range 20 {
				x.change()
			}
			x.pass([]*index{&x.set.index, &x.table.index}[round%2], 0)
			x.check()
		}
	}
}

func TestChurnDoesNotGrowAColumn(t *testing.T) {
	var pool Pool
	var set Set[int]
	for range 10000 {
		e := pool.New()
		set.Put(e, 1)
		for member := range set.Entities {
			set.Remove(member)
		}
		pool.Free(e)
	}
	if len(set.values) > 32 || len(set.rows) > 1 {
		t.Errorf("one entity at a time took %d rows and %d slots", len(set.values), len(set.rows))
	}
}
