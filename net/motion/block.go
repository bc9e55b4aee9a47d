package motion

// block is a Piece in Units, or the box of something solid.
type block struct {
	left, right int64
	top, bottom [2]int64 // at its left side, and at its right
	oneWay      bool
	of          *Obstacle
}

func (b *block) shift(by Point) {
	b.left += by[X]
	b.right += by[X]
	b.top = [2]int64{b.top[0] + by[Y], b.top[1] + by[Y]}
	b.bottom = [2]int64{b.bottom[0] + by[Y], b.bottom[1] + by[Y]}
}

// span returns how far the block reaches along an axis, within the band that a box covers on the other.
// It rounds outward, which for whole numbers is exact, so the two axes always agree on what overlaps.
func (b *block) span(axis int, band *box) (low, high int64, inBand bool) {
	if axis == Y {
		return b.heightBetween(band.min[X], band.max[X])
	}
	return b.widthBetween(band.min[Y], band.max[Y])
}

func (b *block) heightBetween(left, right int64) (top, bottom int64, inBand bool) {
	from, to, width := max(left, b.left)-b.left, min(right, b.right)-b.left, b.right-b.left
	if from >= to {
		return 0, 0, false
	}
	top, bottom = b.top[0], b.bottom[0]
	if fall := b.top[1] - top; fall != 0 {
		top += floorDiv(min(fall*from, fall*to), width)
	}
	if fall := b.bottom[1] - bottom; fall != 0 {
		bottom += ceilDiv(max(fall*from, fall*to), width)
	}
	return top, bottom, true
}

func (b *block) widthBetween(top, bottom int64) (left, right int64, inBand bool) {
	if min(b.top[0], b.top[1]) >= bottom || max(b.bottom[0], b.bottom[1]) <= top {
		return 0, 0, false
	}
	left, right = b.left, b.right
	width := right - left
	if b.top[0] > bottom {
		left += (b.top[0] - bottom) * width / (b.top[0] - b.top[1])
	} else if b.top[1] > bottom {
		right -= (b.top[1] - bottom) * width / (b.top[1] - b.top[0])
	}
	if b.bottom[0] < top {
		left = max(left, b.left+(top-b.bottom[0])*width/(b.bottom[1]-b.bottom[0]))
	} else if b.bottom[1] < top {
		right = min(right, b.right-(top-b.bottom[1])*width/(b.bottom[0]-b.bottom[1]))
	}
	return left, right, true
}

func (b *block) overlaps(area *box) bool {
	top, bottom, inBand := b.span(Y, area)
	return inBand && top < area.max[Y] && bottom > area.min[Y]
}

// face is the side of a block that a body meets.
type face struct {
	// fall is how far a sloping face drops over its width, which is negative if it rises to the right.
	// It is 0 for one that is level or upright.
	fall, width int64
	// outward is -1 for a sloping top, and 1 for a sloping bottom.
	outward int64
}

// faceMet returns what a box meets first, as it comes along an axis in a direction.
func (b *block) faceMet(area *box, axis int, direction int64) face {
	top := face{b.top[1] - b.top[0], b.right - b.left, -1}
	bottom := face{b.bottom[1] - b.bottom[0], b.right - b.left, 1}
	if axis == X {
		near := (1 - direction) / 2
		if top.fall*direction < 0 && area.max[Y] <= b.top[near] {
			return top
		}
		if bottom.fall*direction > 0 && area.min[Y] >= b.bottom[near] {
			return bottom
		}
		return face{}
	}
	met := top
	if direction < 0 {
		met = bottom
	}
	// A box that overhangs the nearer end meets only the corner there.
	if lean := met.fall * direction; lean < 0 && area.max[X] <= b.right || lean > 0 && area.min[X] >= b.left {
		return met
	}
	return face{}
}

func (f face) slopes() bool { return f.fall != 0 }

// normal points out of a sloping face. It is not of unit length.
func (f face) normal() Point { return Point{-f.outward * f.fall, f.outward * f.width} }

// slope returns its fall for each SlopeUnits of its width.
func (f face) slope() int64 {
	if f.fall == 0 {
		return 0
	}
	return clamp(f.fall*SlopeUnits/f.width, MaxSlope)
}

func (f face) walkable() bool { return abs(f.fall) <= f.width*MaxSlope/SlopeUnits }
