package task

import (
	"math/rand/v2"
	"slices"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

// node is a task, a scope or an entity in a model that forgets nothing.
type node struct {
	task          *Task
	entity        *Owner
	mod           *Payer
	owner, within *node
	scope         bool
	returned      bool
	cancelled     bool
}

func (n *node) doomed() bool { return n != nil && (n.cancelled || n.owner.doomed()) }

func (n *node) alive() bool { return !n.returned && !n.doomed() }

func (n *node) inside(scope *node) bool {
	return n.within != nil && (n.within == scope || n.within.inside(scope))
}

// model has tasks start, spawn, cancel and return at random.
type model struct {
	*Scheduler
	t      *testing.T
	random *rand.Rand
	mods   []*Payer
	nodes  []*node
	body   *sandbox.Function
}

func (m *model) Failed(_ *Payer, err *sandbox.Error) { m.t.Fatal(err) }
func (m *model) Overspent(Script)                    {}

func newModel(t *testing.T, seed uint64) *model {
	vm := sandbox.New(sandbox.Limits{}, sandbox.Host{})
	m := &model{t: t, random: rand.New(rand.NewPCG(seed, 1))}
	m.Scheduler = NewScheduler(vm)
	m.Monitor = m
	for range 3 {
		m.mods = append(m.mods, &Payer{Account: vm.NewAccount("mod")})
	}
	env := vm.NewEnv(m.mods[0].Account)
	env.RawSetString("wait", sandbox.NewFunction(func(args sandbox.Args) int {
		m.Sleep(1)
		return args.Suspend()
	}))
	env.RawSetString("act", sandbox.NewFunction(func(args sandbox.Args) int {
		args.Push(lua.LBool(m.act(m.nodes[int(args.Get(1).(lua.LNumber))])))
		return 1
	}))
	chunk, _ := sandbox.Compile("mod:init.lua", []byte(`repeat wait() until act(...)`))
	m.body = vm.Bind(chunk, env)
	return m
}

func (m *model) start(owner, within *node, real *Owner, scope bool) {
	n := &node{owner: owner, within: within, scope: scope, mod: m.mods[m.random.IntN(len(m.mods))]}
	n.cancelled = n.mod.Off
	m.nodes = append(m.nodes, n)
	start := m.Start
	if scope {
		start = m.StartScope
	}
	n.task = start(Script{Fn: m.body, Payer: n.mod}, real, lua.LNumber(len(m.nodes)-1))
}

// act is a turn of a task.
func (m *model) act(n *node) (returns bool) {
	if !n.alive() {
		m.t.Fatal("a task that should have ended has run")
	}
	owner, within := n.owner, n.within
	if n.scope {
		owner, within = n, n
	}
	for range m.random.IntN(4) {
		other := m.nodes[m.random.IntN(len(m.nodes))]
		switch choice := m.random.IntN(20); {
		case choice < 14 && m.living() < 40:
			m.start(owner, within, m.Owner(), choice < 11)
		case choice < 17 && m.living() < 40:
			e := &node{entity: &Owner{}, within: within}
			e.entity.JoinScopeOf(m.Owner())
			m.nodes = append(m.nodes, e)
			m.start(e, within, e.entity, choice == 16)
		case other.entity != nil:
			other.cancelled = true
			m.End(other.entity)
		case choice == 19:
			other.cancelled = true
			m.Cancel(other.task)
		}
	}
	n.returned = m.random.IntN(3) > 0
	return n.returned
}

func (m *model) living() int { return m.mods[0].Tasks + m.mods[1].Tasks + m.mods[2].Tasks }

func (m *model) check() {
	for _, n := range m.nodes {
		if n.task != nil && n.task.Ended() == n.alive() {
			m.t.Fatalf("a task has ended: %v, but the model has %+v", n.task.Ended(), n)
		}
		if !n.scope || m.random.IntN(10) > 0 {
			continue
		}
		search := m.Search(n.task)
		for _, e := range m.nodes {
			if e.entity != nil && e.alive() && search.Finds(e.entity) != e.inside(n) {
				m.t.Fatalf("an entity is inside a scope: %v, but is not found so", e.inside(n))
			}
		}
	}
}

func TestScopesThatAreForgottenActAsIfTheyWereKept(t *testing.T) {
	for seed := range uint64(30) {
		m := newModel(t, seed)
		for tick := range 40 {
			m.start(nil, nil, &m.Match, true)
			m.SetTick(tick)
			m.Wake()
			if tick == 30 {
				m.SwitchOff(m.mods[1])
				for _, n := range m.nodes {
					n.cancelled = n.cancelled || n.mod == m.mods[1]
				}
			}
			m.check()
		}
		if !slices.ContainsFunc(m.nodes, func(n *node) bool { return n.scope && n.task.scope.successor.get() != n.task }) {
			t.Errorf("with seed %d no scope gave way to another, which tests too little", seed)
		}
	}
}
