package motion

// Ease shapes the progress of a movement.
type Ease uint8

// The eases.
const (
	Linear Ease = iota
	EaseIn
	EaseOut
	EaseInOut
)

// Apply maps a fraction of the time, clamped to 0..1, to a fraction of the way.
func (e Ease) Apply(t float64) float64 {
	t = max(0, min(t, 1))
	switch e {
	case EaseIn:
		return float64(t * t)
	case EaseOut:
		return float64(t * (2 - t))
	case EaseInOut:
		return float64(float64(t*t) * (3 - float64(2*t)))
	}
	return t
}
