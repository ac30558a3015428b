package cart

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the table of schemes into the manual")

const manual = "../docs/cartridges.md"

func sizeName(size int) string {
	if size%kilobyte == 0 && size%loadSize != 0 {
		return fmt.Sprintf("%dK", size/kilobyte)
	}
	return fmt.Sprint(size)
}

// sizeNames writes a long, even run of sizes as a range.
func sizeNames(sizes []int) string {
	const longRun = 10
	if n := len(sizes); n > longRun {
		step := sizes[n-1] - sizes[n-2]
		first := slices.IndexFunc(sizes, func(size int) bool { return size%step == 0 })
		run := fmt.Sprintf("%s to %s in steps of %s", sizeName(sizes[first]), sizeName(sizes[n-1]), sizeName(step))
		return strings.TrimPrefix(sizeNames(sizes[:first])+", "+run, ", ")
	}
	var names []string
	for _, size := range sizes {
		names = append(names, sizeName(size))
	}
	return strings.Join(names, ", ")
}

func schemeTable() string {
	var rows []string
	for _, s := range schemes {
		rows = append(rows, fmt.Sprintf("| %s | %s | %s | %s |\n", s.Name, strings.Join(s.Extensions, ", "),
			cmp.Or(sizeNames(s.Sizes), "any"), strings.ReplaceAll(s.Summary, "$", `\$`)))
	}
	slices.Sort(rows)
	return "| Scheme | Also called | Image sizes | What it is |\n|---|---|---|---|\n" + strings.Join(rows, "")
}

func TestManualListsTheSchemes(t *testing.T) {
	const begin, end = "<!-- schemes: go test ./cart -run Manual -update -->\n", "<!-- end of schemes -->\n"
	page, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), begin)
	table, after, found := strings.Cut(rest, end)
	switch {
	case !found:
		t.Fatalf("%s has no place for the table", manual)
	case *update:
		if err := os.WriteFile(manual, []byte(before+begin+schemeTable()+end+after), 0o644); err != nil {
			t.Fatal(err)
		}
	case table != schemeTable():
		t.Errorf("the table in %s is out of date; run go test ./cart -run Manual -update", manual)
	}
}
