//go:build !linux

package main

import "fmt"

func main() { fmt.Println("The side-by-side run needs Linux.") }
