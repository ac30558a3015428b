package lsp

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"time"

	"go.lsp.dev/uri"

	"github.com/sixer-emu/sixer/internal/files/userfile"
)

// maxText is the size of the largest file that the assembler reads.
const maxText = 64 << 20

// An overlay is the disk with the editor's open documents, by their paths, in place of their files.
type overlay map[string]*document

// sameFile reports whether two paths of the same name lead to one file, by whatever links and letter case.
func sameFile(a, b string) bool {
	if !strings.EqualFold(path.Base(a), path.Base(b)) {
		return false
	}
	if absolute(a) == absolute(b) {
		return true
	}
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// find returns the open document of a file, or nil.
func (o overlay) find(name string) *document {
	if doc := o[name]; doc != nil {
		return doc
	}
	name = strings.ReplaceAll(name, string(os.PathSeparator), "/")
	for _, doc := range o {
		if sameFile(doc.path, name) {
			return doc
		}
	}
	return nil
}

// document returns the text of a file, whether or not that is open. A file that cannot be read is an empty one.
func (o overlay) document(name string) *document {
	if doc := o.find(name); doc != nil {
		return doc
	}
	text, _ := userfile.ReadText(name, maxText)
	return newDocument(uri.File(absolute(name)), 0, text)
}

// Open implements fs.FS.
func (o overlay) Open(name string) (fs.File, error) {
	if doc := o.find(name); doc != nil {
		return openDocument{strings.NewReader(doc.text), doc}, nil
	}
	return os.Open(name)
}

// Stat implements fs.StatFS.
func (o overlay) Stat(name string) (fs.FileInfo, error) {
	if doc := o.find(name); doc != nil {
		return documentInfo{doc}, nil
	}
	return os.Stat(name)
}

type openDocument struct {
	*strings.Reader
	doc *document
}

func (f openDocument) Stat() (fs.FileInfo, error) { return documentInfo{f.doc}, nil }
func (openDocument) Close() error                 { return nil }

type documentInfo struct{ doc *document }

func (i documentInfo) Name() string     { return path.Base(i.doc.path) }
func (i documentInfo) Size() int64      { return int64(len(i.doc.text)) }
func (documentInfo) Mode() fs.FileMode  { return 0o444 }
func (documentInfo) ModTime() time.Time { return time.Time{} }
func (documentInfo) IsDir() bool        { return false }
func (documentInfo) Sys() any           { return nil }
