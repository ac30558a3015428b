package tia

import "hash/crc32"

// Traces and tests compare pictures by their CRC-32, and reading every pixel for that would take a tenth of their time.
// But a CRC is linear, so the picture's follows from those of its lines, which the cache keeps with their pixels.

// afterLine has what each byte of a checksum adds to the checksum one line later.
var afterLine = func() (table [4][256]uint32) {
	var black row
	ofBlack := crc32.ChecksumIEEE(black[:])
	for i := range table {
		for value := range table[i] {
			table[i][value] = crc32.Update(uint32(value)<<(8*i), crc32.IEEETable, black[:]) ^ ofBlack
		}
	}
	return table
}()

// withLine returns the checksum of a picture and one more line, given the checksum of each.
func withLine(picture, line uint32) uint32 {
	return line ^ afterLine[0][byte(picture)] ^ afterLine[1][byte(picture>>8)] ^
		afterLine[2][byte(picture>>16)] ^ afterLine[3][picture>>24]
}

// TakenChecksum returns the IEEE CRC-32 of the lines that the last TakeOutput handed over.
func (t *TIA) TakenChecksum() uint32 { return t.takenChecksum }

// JoinChecksums returns the checksum of a picture that comes in two parts, given the lines of the second.
func JoinChecksums(first, second uint32, lines int) uint32 {
	for ; lines > 0 && first != 0; lines-- {
		first = withLine(first, 0)
	}
	return first ^ second
}

// OmitPixels is for a user that wants only checksums. From now on pictures have their true length but any pixels.
func (t *TIA) OmitPixels() {
	t.returnCache()
	t.omitsPixels = true
}
