package main
import ("os";"minofall/internal/cli")
func main(){ os.Exit(cli.Run(os.Args[1:], cli.Program{Stdin:os.Stdin,Stdout:os.Stdout,Stderr:os.Stderr})) }
