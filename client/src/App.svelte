<main><h1>Tablée</h1></main>
