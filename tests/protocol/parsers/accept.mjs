// node accept.mjs asyncapi|openapi: reads a list of documents, and prints the parser's complaints about each.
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

const documents = await json(process.stdin);
console.log(JSON.stringify(await Promise.all(documents.map(complaints[process.argv[2]]))));
