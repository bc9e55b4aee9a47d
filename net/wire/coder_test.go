package wire

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
)

// sample has a field of every form.
type sample struct {
	Count        uint64
	Small        int8
	Tick         int
	On, Off      bool
	Number, Grid float64
	Name         string
	List         []uint8
}

func (s *sample) code(c *Coder) {
	Uint(c, &s.Count, math.MaxUint64)
	Int(c, &s.Small, 100)
	Delta(c, &s.Tick, 500, 1000)
	c.Flags(&s.On, &s.Off)
	c.Number(&s.Number)
	c.Fixed(&s.Grid, 16)
	c.Text(&s.Name, 8)
	List(c, &s.List, 3, func(c *Coder, item *uint8) { Uint(c, item, 200) })
}

func (s sample) encode() []byte {
	c := Writer(nil)
	s.code(&c)
	return c.Bytes()
}

func decode(data []byte) (s sample, err error) {
	c := Reader(data)
	s.code(&c)
	return s, c.Finish()
}

func TestRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for i := range 5000 {
		number := math.Ldexp(random.NormFloat64(), random.IntN(80)-30)
		sent := sample{
			Count:  random.Uint64() >> random.IntN(65),
			Small:  int8(random.IntN(201) - 100),
			Tick:   random.IntN(1001),
			On:     i%2 == 0,
			Off:    i%3 == 0,
			Number: []float64{number, math.Round(number), math.Round(number) / 16, math.Inf(-1)}[i%4],
			Grid:   float64(random.Int32()-1<<30) / 16,
			Name:   []string{"", "Zoë 宇"}[i%2], List: [][]uint8{nil, {0, 200, 7}}[i%2],
		}
		data, want := sent.encode(), sent
		want.Number = Round(sent.Number)
		if got, err := decode(data); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("read %+v, %v; want %+v", got, err, want)
		}
		if _, err := decode(data[:random.IntN(len(data))]); err == nil {
			t.Fatalf("read %+v although it was cut short", sent)
		}
		if _, err := decode(append(data, 0)); err == nil {
			t.Fatalf("read %+v although there was more", sent)
		}
	}
}

func TestAReaderRefusesWhatIsOutOfRange(t *testing.T) {
	for _, s := range []sample{
		{Small: 101}, {Small: -101}, {Tick: -1}, {Tick: 1001}, {Number: math.NaN()},
		{Name: "too long!"}, {Name: "\xff"}, {List: []uint8{201}}, {List: make([]uint8, 4)},
	} {
		if _, err := decode(s.encode()); err == nil {
			t.Errorf("read %+v", s)
		}
	}
}

func TestAFixedNumberIsWrittenWithinWhatAReaderTakes(t *testing.T) {
	huge := sample{Grid: 1e30}
	if got, err := decode(huge.encode()); err != nil || got.Grid < 1e9 {
		t.Errorf("read %+v, %v", got, err)
	}
	var number float64
	r := Reader(binary.AppendVarint(nil, MaxNumber+1))
	r.Fixed(&number, 1)
	if r.Err() == nil {
		t.Errorf("read %v", number)
	}
}

func TestRoundNumbersAreShort(t *testing.T) {
	for number, want := range map[float64]int{0: 1, -15: 1, 1920: 2, 2.5: 2, 0.1: 5} {
		c := Writer(nil)
		c.Number(&number)
		if len(c.Bytes()) != want {
			t.Errorf("%v takes %d bytes, want %d", number, len(c.Bytes()), want)
		}
	}
}

func FuzzWhatIsReadCanBeWritten(f *testing.F) {
	f.Add(sample{Count: 9, Number: 0.1, Name: "Ann", List: []uint8{1}}.encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if s, err := decode(data); err == nil {
			if _, err := decode(s.encode()); err != nil {
				t.Errorf("%+v: %v", s, err)
			}
		}
	})
}
