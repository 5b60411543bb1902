package serve

import (
	"bytes"
	"crypto/x509"
	"encoding/pem"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCertificateFiles(t *testing.T) {
	sample := httptest.NewTLSServer(nil) // for its certificate
	sample.Close()
	der, err := x509.MarshalPKCS8PrivateKey(sample.TLS.Certificates[0].PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	// Each file is saved as Notepad would.
	save := func(kind string, data []byte) string {
		path, text := filepath.Join(t.TempDir(), "file.pem"), pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: data})
		err := os.WriteFile(path, append([]byte("\ufeff"), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))...),
			0o600)
		if err != nil {
			t.Fatal(err)
		}
		return path
	}
	chain := save("CERTIFICATE", sample.Certificate().Raw)
	if _, err := readCertificate(chain, save("PRIVATE KEY", der)); err != nil {
		t.Error(err)
	}
	for cause, key := range map[string]string{
		"passphrase": save("ENCRYPTED PRIVATE KEY", der),
		"1 MB":       save("PRIVATE KEY", make([]byte, 1<<20)),
	} {
		if _, err := readCertificate(chain, key); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want it to say %q", err, cause)
		}
	}
}

func TestAnEmptyFileNameDoesNotTurnEncryptionOff(t *testing.T) {
	command := Command{Listen: "127.0.0.1:0", TLSCert: new(""), TLSKey: new("")}
	if err := command.Validate(); err == nil || !strings.Contains(err.Error(), "--tls-cert") {
		t.Errorf("got %v", err)
	}
}
