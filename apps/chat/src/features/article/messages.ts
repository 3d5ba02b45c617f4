import { defineMessages } from '@countersign/ui';

export const useText = defineMessages('article', {
  en: {
    public: 'Public',
    internal: 'Internal',
    updated: 'Updated',
    published: 'Open the published page',
    gone: 'This article has been deleted, or your account cannot see it.',
    passageGone: 'The cited passage could not be found. The article may have changed since.',
  },
  es: {
    public: 'Público',
    internal: 'Interno',
    updated: 'Actualizado',
    published: 'Abrir la página publicada',
    gone: 'Este artículo se ha eliminado, o tu cuenta no puede verlo.',
    passageGone: 'No se ha encontrado el pasaje citado. Puede que el artículo haya cambiado.',
  },
});
