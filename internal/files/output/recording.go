package output

import (
	"fmt"
	"hash/crc32"
	"io"
	"strings"
)

// Recording is a test script or an input file that sixer recorded, and that nobody has edited since.
var Recording = &Kind{Name: "an unedited recording", Recognises: isUnedited}

// maxRecording is the size of the largest script or input file.
const maxRecording = 64 << 20

// Seal puts a comment with a checksum above the text of a recording, by which an edit can be told.
func Seal(text string) string {
	return fmt.Sprintf("# A recorded game. Recording again replaces it only if it is unedited (checksum %08X).\n%s",
		crc32.ChecksumIEEE([]byte(text)), text)
}

func isUnedited(file Existing) bool {
	data, err := io.ReadAll(io.LimitReader(file, maxRecording+1))
	text := strings.ReplaceAll(string(data), "\r\n", "\n") // as git may check it out
	_, body, _ := strings.Cut(text, "\n")
	return err == nil && Seal(body) == text
}
