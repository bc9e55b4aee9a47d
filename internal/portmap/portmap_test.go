package portmap

import (
	"context"
	"errors"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// fakeRouter grants a minute at a time.
type fakeRouter struct {
	public  string
	refuses Port
	silent  [2]time.Time // from, to
	expires map[Port]time.Time
}

func (f *fakeRouter) publicAddress(context.Context) (netip.Addr, error) {
	if time.Now().After(f.silent[0]) && time.Now().Before(f.silent[1]) {
		return netip.Addr{}, errors.New("no answer")
	}
	return netip.MustParseAddr(f.public), nil
}

func (f *fakeRouter) add(_ context.Context, port Port) (time.Duration, error) {
	if port == f.refuses {
		return 0, errTaken
	}
	if last, known := f.expires[port]; known && time.Now().After(last) {
		return 0, errors.New("it had lapsed")
	}
	f.expires[port] = time.Now().Add(time.Minute)
	return time.Minute, nil
}

func (f *fakeRouter) remove(_ context.Context, port Port) error {
	delete(f.expires, port)
	return nil
}

func TestAMappingIsRenewedOrElseWhollyRemoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const hour = time.Hour
		for i, c := range []struct {
			router  fakeRouter
			silence time.Duration
			want    string
		}{
			{fakeRouter{public: "11.0.0.1"}, 25 * time.Second, ""},
			{fakeRouter{public: "11.0.0.1"}, hour, "no answer"},
			{fakeRouter{public: "11.0.0.1", refuses: Port{"TCP", 1}}, 0, "another computer"},
			{fakeRouter{public: "100.70.0.1"}, 0, "not a public one"},
			{fakeRouter{public: "192.168.0.2"}, 0, "not a public one"},
		} {
			c.router.expires = map[Port]time.Time{}
			c.router.silent = [2]time.Time{time.Now().Add(hour / 2), time.Now().Add(hour/2 + c.silence)}
			m := &Mapping{ports: []Port{{"UDP", 1}, {"TCP", 1}}}
			m.state.Store(&State{})
			ctx, cancel := context.WithTimeout(t.Context(), hour)
			err := m.keepOpen(ctx, &c.router)
			cancel()
			isRight := err == nil && c.want == "" || err != nil && c.want != "" && strings.Contains(err.Error(), c.want)
			if !isRight || len(c.router.expires) > 0 {
				t.Errorf("case %d: the error is %v, and %v is left", i, err, c.router.expires)
			}
		}
	})
}

func TestAFailureIsToldOnceAndTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithTimeout(t.Context(), 2*retryAfter+time.Second)
		defer stop()
		var told, tries int
		m := &Mapping{onChange: func(State) { told++ }}
		m.state.Store(&State{})
		m.persist(ctx, func(context.Context) (netip.Addr, error) {
			tries++
			return netip.Addr{}, errors.New("it is restarting")
		})
		if tries != 3 || told != 1 {
			t.Errorf("it tried %d times, and told of %d", tries, told)
		}
	})
}
