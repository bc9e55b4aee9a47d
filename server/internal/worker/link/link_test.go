package link

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/runner"
)

var zero = time.Unix(1_000_000, 0)

// fill sets all that a value holds to something other than zero.
func fill(t testing.TB, v reflect.Value, depth int) {
	const maxDepth = 12 // for types that hold themselves
	switch {
	case v.Type() == reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf(zero.Add(time.Second)))
	case v.CanInt():
		v.SetInt(1)
	case v.CanUint():
		v.SetUint(1)
	case v.CanFloat():
		v.SetFloat(1)
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.String:
		v.SetString("text")
	case depth < maxDepth:
		fillParts(t, v, depth+1)
	}
}

func fillParts(t testing.TB, v reflect.Value, depth int) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(t, v.Elem(), depth)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(t, v.Index(0), depth)
	case reflect.Array:
		fill(t, v.Index(0), depth)
	case reflect.Map:
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		fill(t, key, depth)
		fill(t, value, depth)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case reflect.Struct:
		for field, value := range v.Fields() {
			if !field.IsExported() {
				t.Fatalf("%v.%s would not be sent", v.Type(), field.Name)
			}
			fill(t, value, depth)
		}
	default:
		t.Fatalf("%v is not data", v.Type())
	}
}

func everyBody(t testing.TB) (bodies []any, encoded []byte) {
	w := NewWriter(zero)
	for job, body := range bodyTypes {
		filled := reflect.New(reflect.TypeOf(body).Elem())
		fill(t, filled.Elem(), 0)
		if input, is := filled.Interface().(*runner.Input); is {
			input.Input = protocol.Input{Epoch: 3} // whose fields depend on each other, and have tests of their own
		}
		bodies = append(bodies, filled.Interface())
		w.Add(job, filled.Interface())
	}
	return bodies, w.waiting
}

func TestEveryBodyArrivesWhole(t *testing.T) {
	bodies, encoded := everyBody(t)
	frames := NewReader(bytes.NewReader(encoded))
	frames.Zero = zero
	for job, body := range bodies {
		frame, err := frames.Next()
		if diff := cmp.Diff(Frame{Job: job, Body: body}, frame); err != nil || diff != "" {
			t.Errorf("%T: %v %s", body, err, diff)
		}
	}
	if _, err := frames.Next(); !errors.Is(err, io.EOF) {
		t.Errorf("the end is %v", err)
	}
}

func TestAFrameThatIsTooLongIsRefusedUnread(t *testing.T) {
	if _, err := NewReader(bytes.NewReader([]byte{0xff, 0xff, 0xff, 0xff, 0x7f})).Next(); !errors.Is(err, ErrGarbled) {
		t.Error(err)
	}
}

// FuzzReader stands for a worker that a mod has taken over.
func FuzzReader(f *testing.F) {
	_, encoded := everyBody(f)
	f.Add(encoded)
	f.Fuzz(func(t *testing.T, data []byte) {
		frames := NewReader(bytes.NewReader(data))
		for frame, err := frames.Next(); err == nil; frame, err = frames.Next() {
			if _, known := kindOf[reflect.TypeOf(frame.Body)]; !known {
				t.Fatalf("it made a %T", frame.Body)
			}
		}
	})
}
