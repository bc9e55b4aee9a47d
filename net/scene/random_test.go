package scene

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"reflect"
	"strings"

	"github.com/perilune-engine/perilune/net/motion"
)

// limits holds the largest value of each field that has a small range, by its name or its type's.
var limits = map[string]uint64{
	"Faces": MaxSeats, "Seat": MaxSeats,
	"Team": MaxTeams - 1, "Role": uint64(Harmless), "Ease": 3, "Align": uint64(AlignRight), "Reach": MaxReach,
	"ShapeKind":  uint64(Line),
	"WidgetKind": uint64(BoxWidget),
	"EventKind":  uint64(LingerEvent),
	"Gauge":      GaugeSteps,
	"Life":       700,
	"Color":      uint64(White),
}

// fill sets about half the fields of a record, by reflection, so that a field which the codec lacks is noticed.
func fill(random *rand.Rand, field reflect.Value, name string, now int) {
	if name == "Vision" || field.Kind() != reflect.Struct && random.IntN(2) == 0 {
		return
	}
	limit := max(limits[name], limits[field.Type().Name()])
	if limit == 0 {
		limit = 40
	}
	switch field.Kind() {
	case reflect.Struct:
		for i := range field.NumField() {
			if random.IntN(4) > 0 {
				part := field.Type().Field(i).Name
				if field.Type().Name()+part == "RowText" {
					part = "RowText"
				}
				fill(random, field.Field(i), part, now)
			}
		}
	case reflect.Array:
		fill(random, field.Index(random.IntN(field.Len())), name, now)
	case reflect.Pointer: // a Physical, which == cannot compare; it has a test of its own
	case reflect.Bool:
		field.SetBool(true)
	case reflect.String:
		if made := packed[name]; made != nil {
			field.SetString(made(random))
			return
		}
		longest := map[string]int{
			"Option":  MaxText / 2,
			"Value":   MaxValue,
			"Title":   MaxRowText,
			"Note":    MaxRowText,
			"Detail":  MaxRowDetail,
			"RowText": MaxRowText,
		}[name]
		field.SetString(strings.Repeat("é", random.IntN(cmp.Or(longest, MaxText)/2+1)>>random.IntN(8)))
	case reflect.Float64:
		field.SetFloat(float64(random.IntN(64000)-32000) / 16)
	case reflect.Int:
		field.SetInt(int64(random.Uint64N(limit + 1)))
		if name == "Start" || name == "Tick" || name == "Until" {
			field.SetInt(field.Int() + int64(now))
		}
	default:
		field.SetUint(random.Uint64N(limit + 1))
	}
}

// packed makes the strings that are not text, by their field's name.
var packed = map[string]func(*rand.Rand) string{
	"Tiles": randomTiles,
	"More":  randomTiles,
	"High":  randomTiles,
	"Aims": func(random *rand.Rand) string {
		var spent Spent
		spent.AddAim(make([]motion.Vec, random.IntN(motion.MaxTargets+1)))
		return spent.Aims
	},
	"Plan": func(random *rand.Rand) string {
		step := motion.Step{Parts: motion.StepParts(random.Uint32()) & motion.AllStepParts, Count: 2, Speed: -7}
		return string(AppendPlan(nil, &motion.Plan{Bounces: random.IntN(3), Steps: []motion.Step{step}}))
	},
}

func randomTiles(random *rand.Rand) string {
	var tiles []byte
	for range random.IntN(40) {
		tiles = append(tiles, bytes.Repeat([]byte{byte(random.Uint32())}, 1+random.IntN(2)*random.IntN(9))...)
	}
	return string(tiles[:min(len(tiles), StripCells)])
}

// asPublished gives a body one of the two forms that an engine does.
func asPublished(body Body, fine bool) Body {
	if !body.Scripted {
		body.Reach = 0
		return body
	}
	forecast := Forecast(body.Path, body.Reach, fine)
	forecast.Anchor, forecast.Turns = body.Anchor, body.Turns
	return forecast
}

// author makes random changes to a scene, of the kinds that an engine does.
type author struct {
	*rand.Rand
	*Scene
	lastID ID
}

func newAuthor(seed uint64) *author {
	return &author{Rand: rand.New(rand.NewPCG(seed, 0)), Scene: New()}
}

func changeTable[T comparable](a *author, t *Table[T]) {
	var record T
	fill(a.Rand, reflect.ValueOf(&record).Elem(), "", a.tick)
	if t.Len() > 0 && t.endTick == nil && a.IntN(3) == 0 { // much like the last, as records often are
		record = t.rows[t.Len()-1].record
		value := reflect.ValueOf(&record).Elem()
		changed := a.IntN(value.NumField())
		if field := value.Field(changed); field.Kind() != reflect.String {
			fill(a.Rand, field, value.Type().Field(changed).Name, a.tick)
		}
	}
	if edit, is := any(&record).(*TileEdit); is && edit.High != "" { // it has as many as low bytes
		edit.High = strings.Repeat(edit.High, StripCells)[:len(edit.Tiles)]
	}
	if body, is := any(&record).(*Body); is {
		*body = asPublished(*body, a.IntN(2) == 0)
	}
	audience := []Audience{Only(1), Only(2), Everyone}[min(a.IntN(8), 2)]
	old := ID(0)
	if t.Len() > 0 {
		old = t.rows[a.IntN(t.Len())].id
	}
	switch roll := a.IntN(10); {
	case roll < 3:
		for id := old; id <= old+ID(a.IntN(2)*a.IntN(6)); id++ {
			t.Remove(id)
		}
	case roll < 6 && old != 0:
		if t.endTick != nil { // a record's end never changes
			record = *t.Get(old)
		}
		t.SetFor(audience, old, record)
	default:
		for range 1 + a.IntN(2)*a.IntN(4) {
			t.SetFor(audience, t.NextID(&a.lastID), record)
		}
	}
}

func (a *author) change() {
	[]func(){
		func() { changeTable(a, &a.Bodies) }, func() { changeTable(a, &a.Looks) }, func() { changeTable(a, &a.Volleys) },
		func() { changeTable(a, &a.Spent) }, func() { changeTable(a, &a.Tiles) }, func() { changeTable(a, &a.Widgets) },
		func() { changeTable(a, &a.Events) }, func() { changeTable(a, &a.Seats) }, func() { changeTable(a, &a.Stages) },
		func() { changeTable(a, &a.Notices) }, func() { changeTable(a, &a.Cues) },
		func() { changeTable(a, &a.Unlocks) }, func() { changeTable(a, &a.Panels) }, func() { changeTable(a, &a.Rows) },
		func() { changeTable(a, &a.FogChunks) },
	}[a.IntN(len(a.tables))]()
}

func collect[T comparable](into map[key]any, t *Table[T], to Audience) {
	for id, record := range t.All() {
		// A record that arrives in its last tick, or later, is dropped in the next.
		if t.shows(id, to) && (t.endTick == nil || t.endTick(record) > t.scene.tick) {
			into[key{t.number, id}] = *record
		}
	}
}

// records returns all that an audience may see.
func records(s *Scene, to Audience) map[key]any {
	all := map[key]any{}
	collect(all, &s.Bodies, to)
	collect(all, &s.Looks, to)
	collect(all, &s.Volleys, to)
	collect(all, &s.Spent, to)
	collect(all, &s.Tiles, to)
	collect(all, &s.Widgets, to)
	collect(all, &s.Events, to)
	collect(all, &s.Seats, to)
	collect(all, &s.Stages, to)
	collect(all, &s.Notices, to)
	collect(all, &s.Cues, to)
	collect(all, &s.Unlocks, to)
	collect(all, &s.Panels, to)
	collect(all, &s.Rows, to)
	collect(all, &s.FogChunks, to)
	return all
}
