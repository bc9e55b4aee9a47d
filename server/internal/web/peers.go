package web

import (
	"maps"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/server/internal/access"
)

// Who has sent a request, and how many they may send.

const (
	// burstSeconds is how many seconds' worth of requests an address may send at once.
	burstSeconds = 10
	// maxNetworks is how many are told apart at one time. Beyond that, newcomers share one limit.
	maxNetworks = 1 << 16
)

// peerOf trusts X-Forwarded-For from a proxy on this machine. It never returns loopback, with its exemptions:
// a proxy that says nothing looks just like that, and passes on any such header that a stranger has written.
func peerOf(r *http.Request) string {
	direct, _ := netip.ParseAddrPort(r.RemoteAddr)
	if !direct.Addr().Unmap().IsLoopback() {
		return r.RemoteAddr
	}
	forwarded := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	client, err := netip.ParseAddr(strings.TrimSpace(forwarded[len(forwarded)-1]))
	if err != nil || client.Unmap().IsLoopback() {
		return access.Unplaced
	}
	return netip.AddrPortFrom(client, direct.Port()).String()
}

// requestLimits has a limiter for each network that has sent requests lately.
type requestLimits struct {
	perSecond int
	mutex     sync.Mutex
	byNetwork map[string]*rate.Limiter
	sweptAt   time.Time
}

// Limit refuses the requests of an address that sends more than so many a second.
func Limit(perSecond int, rest http.Handler) http.Handler {
	limits := &requestLimits{perSecond: perSecond, byNetwork: map[string]*rate.Limiter{}}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if limits.allow(access.NetworkOf(peerOf(r))) {
			rest.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Retry-After", "1")
		http.Error(w, "your address has sent too many requests; wait a moment", http.StatusTooManyRequests)
	})
}

func (l *requestLimits) allow(network string) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if time.Since(l.sweptAt) > burstSeconds*time.Second {
		l.sweptAt = time.Now()
		isFull := func(_ string, each *rate.Limiter) bool { return each.Tokens() >= float64(each.Burst()) }
		maps.DeleteFunc(l.byNetwork, isFull)
	}
	if l.byNetwork[network] == nil && len(l.byNetwork) >= maxNetworks {
		network = access.Unplaced
	}
	if l.byNetwork[network] == nil {
		l.byNetwork[network] = rate.NewLimiter(rate.Limit(l.perSecond), burstSeconds*l.perSecond)
	}
	return l.byNetwork[network].Allow()
}
