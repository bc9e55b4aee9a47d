package canvas

// ColorShift is a matrix, row by row. Each colour has its product with that added to it.
type ColorShift [9]float32

// Palettes returns the names that ColorShiftFor knows. The first changes nothing.
func Palettes() []string { return []string{"normal", "protanopia", "deuteranopia", "tritanopia"} }

// What is seen of a colour with one kind of cone missing, from Machado, Oliveira and Fernandes (2009),
// and the channels into which what is lost is moved.
var (
	perceived = map[string]ColorShift{
		"protanopia":   {0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052},
		"deuteranopia": {0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969},
		"tritanopia":   {1.256, -0.077, -0.179, -0.078, 0.931, 0.147, 0.005, 0.691, 0.304},
	}
	fromRed  = ColorShift{0, 0, 0, 0.7, 1, 0, 0.7, 0, 1}
	fromBlue = ColorShift{1, 0, 0.7, 0, 1, 0.7, 0, 0, 0}
)

// ColorShiftFor returns the correction for a kind of colour blindness: it moves the differences
// that are not seen into channels that are. Greys stay as they are.
func ColorShiftFor(palette string) (shift ColorShift) {
	sight, known := perceived[palette]
	if !known {
		return shift
	}
	moved := fromRed
	if palette == "tritanopia" {
		moved = fromBlue
	}
	for i := range shift {
		row, column := i/3, i%3
		shift[i] = moved[i]
		for k := range 3 {
			shift[i] -= moved[3*row+k] * sight[3*k+column]
		}
	}
	return shift
}
