// node accept.mjs asyncapi|openapi < document.json: prints the parser's complaints, and exits 1 if it has any.
import { json } from "node:stream/consumers";

const complaints = {
  async asyncapi(document) {
    const { Parser } = await import("@asyncapi/parser");
    const { document: parsed, diagnostics } = await new Parser().parse(document);
    const errorsAndWarnings = diagnostics.filter(({ severity }) => severity <= 1 || !parsed);
    return errorsAndWarnings.map(({ path, message }) => `${path.join("/")}: ${message}`);
  },
  async openapi(document) {
    const { default: parser } = await import("@apidevtools/swagger-parser");
    return parser.validate(document).then(
      () => [],
      (error) => [error.message],
    );
  },
};

const found = await complaints[process.argv[2]](await json(process.stdin));
console.log(found.join("\n"));
process.exitCode = found.length ? 1 : 0;
