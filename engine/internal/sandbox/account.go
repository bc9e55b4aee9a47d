package sandbox

const defaultAllowance = 5_000_000

// Account is what one mod may spend.
type Account struct {
	vm   *VM
	name string

	allowance int64
	spent     int64
	round     int64 // the last outermost call that it took part in
	share     int64 // what it spent in that call

	env       *Table // the newest; older ones live on through their functions
	threads   []*Thread
	roots     func(*Census)
	measureAt int // the bytes that it will be taken to hold when its headroom is used up
	headroom  int // bytes that it may allocate before its memory is measured

	overdue bool // Go has used up the headroom, so its next script begins with a measurement

	held     int
	measured bool
}

// NewAccount returns an account that lasts as long as the VM, so keep it across
// reloads. It starts with an allowance of five million instructions.
func (vm *VM) NewAccount(name string) *Account {
	a := &Account{vm: vm, name: name, allowance: defaultAllowance, headroom: vm.limits.MemoryBytes}
	a.measureAt = a.headroom
	vm.accounts = append(vm.accounts, a)
	return a
}

// Name returns the name that the account was made with.
func (a *Account) Name() string { return a.name }

// Allow sets the budget of each outermost Call or Resume for this account.
// Those nested in it draw on the same budget, whichever account they are for.
func (a *Account) Allow(instructions int) { a.allowance = int64(instructions) }

// Spent returns the instructions run for this account so far, in total.
func (a *Account) Spent() int64 {
	a.vm.bookSpent()
	return a.spent
}

// Roots sets the function that counts what Go holds for this account as its memory.
// The newest env and unfinished Threads are known already. The function may be called
// in the middle of any script, from Charge too, and must only count, in any order.
func (a *Account) Roots(count func(*Census)) { a.roots = count }

// Revert makes an earlier env the newest again, so that a load which failed no longer counts as memory.
func (a *Account) Revert(env *Table) { a.env = env }
