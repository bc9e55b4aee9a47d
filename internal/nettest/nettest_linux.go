// Package nettest makes a home network for a test, out of network namespaces that lead nowhere else:
//
//	the test's process ─┐
//	"neighbour"        ─┴─ "router" ── "internet"
package nettest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// The addresses of the hosts.
const (
	Own       = "192.168.77.10"
	Neighbour = "192.168.77.11"
	Public    = "11.0.0.1" // the router's; miniupnpd refuses those that are set aside for examples
)

const insideMark = "PERILUNE_TEST_NETWORK"

// layout runs in the test's own namespaces, in which /run is private.
const layout = `set -e
mount -t tmpfs none /run
ip link set lo up
for host in router neighbour internet; do ip netns add $host; ip -n $host link set lo up; done
ip -n router link add lan type bridge mcast_snooping 0
ip link add home type veth peer name port1 netns router
ip -n neighbour link add home type veth peer name port2 netns router
ip -n internet link add line type veth peer name wan netns router
for port in port1 port2; do ip -n router link set $port master lan up; done
ip -n router addr add 192.168.77.1/24 dev lan
ip -n router addr add ` + Public + `/24 dev wan
ip -n router link set lan up
ip -n router link set wan up
ip netns exec router sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'
join() { ip $1 addr add $3/24 dev $2; ip $1 link set $2 up; ip $1 route add default via $4; }
join "" home ` + Own + ` 192.168.77.1
join "-n neighbour" home ` + Neighbour + ` 192.168.77.1
join "-n internet" line 11.0.0.2 ` + Public + `
ip netns exec router nft -f - <<END
table inet filter {
	chain miniupnpd { }
	chain prerouting_miniupnpd { }
	chain postrouting_miniupnpd { }
	chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
}
END`

// Enter runs a top-level test again, in a process that is on the network. It returns true in that process alone.
// Elsewhere, the test must then return at once.
func Enter(t *testing.T) (isInside bool) {
	t.Helper()
	if os.Getenv(insideMark) != "" {
		if output, err := exec.Command("sh", "-c", layout).CombinedOutput(); err != nil {
			t.Fatalf("cannot make the network: %v\n%s", err, output)
		}
		return true
	}
	t.Parallel()
	// With its own process ids, all that it starts ends with it.
	again := exec.Command("unshare", "--net", "--mount-proc", "--pid", "--kill-child")
	if os.Geteuid() != 0 {
		again.Args = append(again.Args, "--map-root-user")
	}
	again.Args = append(again.Args, os.Args[0], "-test.run=^"+t.Name()+"$", "-test.v", "-test.timeout=6m")
	again.Env = append(os.Environ(), insideMark+"=1", "PATH="+os.Getenv("PATH")+":/usr/sbin:/sbin")
	output, err := again.CombinedOutput()
	if err != nil || !strings.Contains(string(output), "--- PASS: "+t.Name()) {
		t.Errorf("%v\n%s", err, output)
	}
	return false
}

// On returns a command that runs on another host.
func On(host string, command ...string) *exec.Cmd {
	return exec.Command("ip", append([]string{"netns", "exec", host}, command...)...)
}

// AddHost puts another on the home network, at 192.168.77.number, which it returns.
func AddHost(t *testing.T, name string, number int) (address string) {
	t.Helper()
	address = fmt.Sprint("192.168.77.", number)
	run(t, `ip netns add $1
ip -n $1 link add home type veth peer name to$1 netns router
ip -n router link set to$1 master lan up
ip -n $1 addr add $2/24 dev home
for link in lo home; do ip -n $1 link set $link up; done`, name, address)
	return address
}

// Partition drops all packets between a host and some addresses, without a word, until mend is called.
func Partition(t *testing.T, host string, addresses ...string) (mend func()) {
	t.Helper()
	run(t, `ip netns exec $1 nft -f - <<END
table ip cut {
	chain inward { type filter hook input priority 0; ip saddr { $2 } drop; }
}
END`, host, strings.Join(addresses, ", "))
	// What it sends is lost further on, since a packet that is dropped at once is an error to the sender.
	for _, address := range addresses {
		run(t, "ip -n $1 neigh replace $2 lladdr 02:00:00:00:00:01 dev home", host, address)
	}
	return func() {
		run(t, "ip netns exec $1 nft delete table ip cut; ip -n $1 neigh flush dev home nud permanent", host)
	}
}

// Name makes a name lead to an address, for every host.
func Name(t *testing.T, address string, names ...string) {
	t.Helper()
	run(t, `echo "$1 $2" >/run/hosts; mount --bind /run/hosts /etc/hosts`, address, strings.Join(names, " "))
}

func run(t *testing.T, script string, arguments ...string) {
	t.Helper()
	shell := exec.Command("sh", append([]string{"-ec", script, "sh"}, arguments...)...)
	if output, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("cannot change the network: %v\n%s", err, output)
	}
}

// StartRouter runs miniupnpd with more lines of its config, which go before the one that allows every port.
func StartRouter(t *testing.T, lines ...string) (stop func()) {
	t.Helper()
	folder := t.TempDir()
	config, log := filepath.Join(folder, "config"), filepath.Join(folder, "log")
	text := fmt.Sprintf("ext_ifname=wan\nlistening_ip=lan\nuuid=7ab4c1e2-0000-4000-8000-000000000001\n%s\n"+
		"allow 1024-65535 0.0.0.0/0 1024-65535\n", strings.Join(lines, "\n"))
	output, err := os.Create(log)
	if err != nil {
		t.Fatal(err)
	}
	defer output.Close()
	if err := os.WriteFile(config, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	daemon := On("router", "miniupnpd", "-d", "-f", config, "-P", filepath.Join(folder, "pid"))
	daemon.Stdout, daemon.Stderr = output, output
	if err := daemon.Start(); err != nil {
		t.Fatal(err)
	}
	Until(t, "the router listens", func() bool {
		sockets, _ := On("router", "ss", "-Huln").Output() // it is asked again
		return strings.Contains(string(sockets), ":1900") || strings.Contains(string(sockets), ":5351")
	})
	return func() {
		_ = daemon.Process.Signal(syscall.SIGTERM) // it may have failed already
		_ = daemon.Wait()
		if t.Failed() {
			printed, _ := os.ReadFile(log)
			t.Logf("the router printed:\n%s", printed)
		}
	}
}

// Forwarded returns how many ports the router forwards.
func Forwarded(t *testing.T) int {
	t.Helper()
	rules, err := On("router", "nft", "list", "chain", "inet", "filter", "prerouting_miniupnpd").CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, rules)
	}
	return strings.Count(string(rules), "dnat")
}

// Until polls a condition for up to a minute.
func Until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
