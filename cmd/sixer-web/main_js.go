// Command sixer-web is the player as WebAssembly, for the page in the folder beside this file. "make web" builds both.
package main

import "github.com/sixer-emu/sixer/internal/play/web"

func main() { web.Play() }
